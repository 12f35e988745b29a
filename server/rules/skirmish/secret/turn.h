// The course of a turn: declare, let the opponent interrupt, act, spot.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

// `card` is the rank of the action card that bought the turn, or 0.
void turn_begin(Play *play, int man, int card);

// Carries out a checked deed. An action is only declared, and happens once the opponent lets it.
void turn_take(Play *play, const Deed *deed);

// Plays on until a player has something to decide or the game is over.
void turn_continue(Play *play);

// What every action's check begins with: the turn is this piece's, and nothing compulsory comes first.
bool turn_allows(const Board *board, const Deed *deed, Refusal *refusal);

// The same, for what only a revealed man can do.
bool turn_allows_figure(const Board *board, const Deed *deed, Refusal *refusal);

// Follows a spotting attempt and all that came of it. A counter that has not moved yet may do so now.
void turn_end_look(Play *play);

// Whether the player who is asked is finishing a turn of his own, in which he has already acted.
bool turn_is_under_way(const Board *board);
