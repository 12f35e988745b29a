// How near each side is to winning (14.3), by what one viewer knows.
#pragma once

#include "server/rules/tupara/known/army.h"

typedef enum { HOLD_NONE, HOLD_CONTESTED, HOLD_TAKEN } Hold;

typedef struct {
    Hold holds[OBJECTIVES_MAX]; // the attacker's, on each objective
    int taken;
    int limits[SIDES];  // the losses that beat each side, or 0 if only its last stand will
    int margins[SIDES]; // how many more it must lose to be beaten, or 0 if that is not known
} Progress;

// A side's stands in view, by their places on the board.
typedef struct {
    bool of[STANDS_MAX];
} Absent;

// Those on the table, under a Ghost or yet to arrive.
int army_fighting_stands(const Army *army);

// `absent`, which may be NULL, leaves some of the defender's stands out of the count.
Progress progress_of(Viewpoint view, const Absent *absent);

// The umpire's, who knows both sides.
Progress progress_in_truth(const Board *board, const Army armies[SIDES]);

bool progress_takes_ground(const Ground *ground, const Progress *progress);

// Whether one more move of the clock ends the game.
bool clock_is_nearly_out(const Board *board);

// The name of the only objective, or "the objectives".
Phrase goals_ground_name(const Ground *ground);

// One sentence on how the game ended.
Phrase victory_text(const Ground *ground, Seat winner, Ending ending);
