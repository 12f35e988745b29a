// The Fate Deck and its action cards.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

void deck_begin_round(Play *play);

// Turns the next card and does what it says.
void deck_turn_card(Play *play);

int deck_cards_left(const Board *board);

// Whether to put it to this side: he holds a card that he could play now, and has not asked to be left alone.
bool deck_may_interrupt(const Board *board, Seat seat);

// Fills in a Card of the view.
void deck_show_card(json_t *json, const Board *board, Card card);
