// The whole truth, and the means to change it. Nothing in known/ may include this.
#pragma once

#include "server/rules/dice.h"
#include "server/rules/event_sink.h"
#include "server/rules/tupara/known/army.h"

// Tupara's Truth.
typedef struct Truth {
    Board board;
    Army armies[SIDES];
    bool false_glimpses[SIDES][GLIMPSES_MAX]; // which of each army's; only a human umpire knows
} Battle;

// The battle while one command is carried out.
typedef struct Play {
    Board *board;
    Army *armies;
    Dice *dice;
    EventSink *sink;
} Play;

Viewpoint play_viewpoint(const Play *play, Seat viewer);

static inline Stand *play_stand(const Play *play, Seat side, int index) {
    return &play->armies[side].stands[index];
}
