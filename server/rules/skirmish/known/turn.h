// Whose turn it is, and whether it has anything to ask of him.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

// The pieces that the turn in progress could be taken with, whatever their state.
Pieces turn_actors(const Board *board);

// The piece that the question in progress is about. NO_PIECE between turns.
Piece turn_acting_piece(const Board *board);

// Whether the player who is asked is finishing a turn of his own, in which he has already acted.
bool turn_is_under_way(const Board *board);

// Whether the question in play is one to put to a player. It depends on the board alone, so a pause tells
// nobody anything.
bool turn_needs_a_player(const Board *board);

// The way that a Face turns the man who has just been revealed.
Heading turn_chosen_facing(const Board *board, const Deed *deed);
