// What joins a campaign to its battles, each of which is a game of its own under another ruleset.
#pragma once

#include "common/text.h"
#include "server/rules/dice.h"
#include "server/rules/event_sink.h"

typedef struct Truth Truth;

enum {
    BATTLE_UNITS_MAX = 32, // for each side
    BATTLE_GAME_SIZE = 17,
};

// A battle that has no result yet.
typedef struct {
    int battle;                        // from 1. It counts everybody's battles, so no commander is told it
    bool wants_game;                   // false while it is for a real table, or the umpire has not said
    char game[BATTLE_GAME_SIZE];       // the id of its game; "" until that is made
    Seats commanders[SIDES][TEAM_MAX]; // those who have each seat of each side, and then 0
    Seats delegating;                  // those who leave it to the computer
    int seed;                          // a secret, for whatever about it must be the same each time
} Summons;

typedef struct {
    Seat winner;                         // in the battle; NO_SEAT for a draw
    int losses[SIDES][BATTLE_UNITS_MAX]; // in stands for each of its scenario's units, or 1 for each man down
} BattleResult;

typedef struct {
    // The first such battle with a number above `after`. False if there is none.
    bool (*next)(const Truth *truth, int after, Summons *summons);

    // The rest take a number that `next` gave. The scenario is unresolved, and holds both sides' secrets.
    json_t *(*scenario)(const Truth *truth, int battle);

    // The handle by which a commander who is in it, or the umpire, knows it.
    Phrase (*handle)(const Truth *truth, int battle, Seat viewer);

    void (*note_game)(Truth *truth, int battle, const char *game, EventSink *sink);
    void (*take_result)(Truth *truth, int battle, const BattleResult *result, Dice *dice, EventSink *sink);
} Front;
