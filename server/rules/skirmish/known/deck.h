// The Fate Deck and its action cards. The deck is never put in order: each card is picked from those left
// when it is turned. That is as random as a shuffle, and leaves no order to keep secret.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

enum { DECK_MAX = MEN_MAX + RANKS + 1 };

// Returns how many there are.
int deck_list_cards(const Board *board, Card cards[DECK_MAX]);
int deck_cards_left(const Board *board);

const char *deck_rank_name(const Board *board, int rank);

// The side's players who hold a card that they could play now, less those who have just held theirs or have
// asked to be left alone.
Seats deck_players_to_ask(const Board *board, int side);

// Fills in a Card of the view or of an event.
void deck_show_card(json_t *json, const Scene *scene, const ActionCard action_cards[], Card card);
