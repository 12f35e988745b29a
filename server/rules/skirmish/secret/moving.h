// Move, Move and fire, and Reposition.
#pragma once

#include "server/rules/skirmish/known/verbs.h"
#include "server/rules/skirmish/known/walk.h"

// The dice that a piece would roll for a Move, or for a Move and fire.
Tally moving_dice(const Board *board, Piece mover, bool firing);

// Whether he may leave the spot at all: he is not crippled, nor held in a fight.
bool moving_is_free(const Board *board, Piece mover, Refusal *refusal);

// A Citizen on foot cannot choose his distance.
bool moving_is_headlong(const Board *board, Piece mover);

// The furthest that the roll of the turn in progress can take its mover.
Walk moving_longest_walk(const Board *board);
