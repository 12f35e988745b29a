// Move, Move and fire, Reposition, and getting on and off a horse.
#pragma once

#include "server/rules/skirmish/known/tally.h"
#include "server/rules/skirmish/known/verbs.h"
#include "server/rules/skirmish/known/walk.h"

// A Citizen on foot goes headlong: he cannot choose his distance.
typedef enum { ON_FOOT, HEADLONG, RIDING } Gait;

Gait moving_gait(const Board *board, Piece mover);

// The dice for a Move, or for a Move and fire. `ground` is where it starts, or NULL for the open.
Tally moving_dice_on(const Scene *scene, Piece mover, const Ground *ground, const Body *body, Gait gait,
                     bool firing);

// For either verb. Until the deed has a place, no wall is in its way.
Tally moving_dice(const Board *board, const Deed *deed);

// Of a move of that length on so many dice.
typedef struct {
    double arrives;
    int short_roll; // the mean length of those that do not, or 0
} MoveOdds;

MoveOdds moving_odds(int dice, int length);

// Whether he may leave the spot at all.
bool moving_is_free(const Board *board, Piece mover, Refusal *refusal);

// The 1s that trip him. It may be more than he could roll.
int moving_ones_to_fall(const Board *board, const Deed *deed);

// The furthest that the roll of the turn in progress can take its mover, and as far as a Go takes him.
Walk moving_longest_walk(const Board *board);
Walk moving_chosen_walk(const Board *board, const Deed *deed);

// A Reposition.
Walk moving_short_walk(const Board *board, const Deed *deed);

// The enemy whom a figure's move would end against, on the best roll; or NOBODY.
int moving_could_attack(const Board *board, const Deed *deed);
