// What the enemy's handling of a counter says of what it hides. He knows what he has looked under, and drags
// our men to his guns, keeps his own from ours, and leaves the empty ones alone.
#pragma once

#include "server/rules/inference.h"
#include "server/rules/skirmish/known/knowledge.h"

// What has been seen of one counter since the enemy looked under it.
typedef struct {
    Point at;
    int drawn_in;    // his moves of it toward his own men
    int moved_off;   // his other moves of it
    int passed_over; // his moves of other counters
    bool is_seen;    // he had looked under it by our last decision
    bool is_shot_at;
} Handling;

// Start from zeroes. If it is lost, only what the board shows is left to go on.
typedef struct {
    bool has_begun;
    Piece moved; // by our last command
    Handling counters[COUNTERS_MAX];
    Heading facings[MEN_MAX];
} Watch;

// Takes in the moves and shots since it was last called.
void watch_update(Watch *watch, Known known);

// The chance that each counter hides a man of each side. It is 0 for those that we have looked under.
void watch_believe(const Watch *watch, Known known, double holds[COUNTERS_MAX][SIDES]);

// As a Strategy's `infer`.
void watch_infer(const Watch *watch, Known known, Rng *rng, Inference *inference);
