// The Fate Deck and its action cards. The deck is never put in order: each card is picked from those left
// when it is turned. That is as random as a shuffle, and leaves no order to keep secret.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

enum { DECK_MAX = MEN_MAX + RANKS + 1 };

// Returns how many there are.
int deck_list_cards(const Board *board, Card cards[DECK_MAX]);
int deck_cards_left(const Board *board);

const char *deck_rank_name(const Board *board, int rank);

// Whether to put it to this side: he holds a card that he could play now, and has not asked to be left alone.
bool deck_may_interrupt(const Board *board, Seat seat);

// Fills in a Card of the view or of an event.
void deck_show_card(json_t *json, const Scene *scene, const ActionCard action_cards[], Card card);
