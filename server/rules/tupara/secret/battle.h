// The whole truth, and the means to change it. Only `resolve` and `start` ever hold one.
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

// The umpire at work on one command.
typedef struct Play {
    Board *board;
    Army *armies;
    Dice *dice;
    EventSink *sink;
} Umpire;

Viewpoint umpire_viewpoint(const Umpire *umpire, Seat viewer);

static inline Stand *umpire_stand(const Umpire *umpire, Seat side, int index) {
    return &umpire->armies[side].stands[index];
}
