// A side's first player shares its units out among its seats. Only that side is told.
#pragma once

#include "server/referee/draft.h"
#include "server/rules/teams.h"

// Reads and checks a `deal`, and fills in the commander of each of the side's units.
void deal_read(const Game *game, Seat seat, Field command, Seat commanders[TEAM_UNITS_MAX]);

void deal_carry_out(Draft *draft, Seat seat, const Seat commanders[TEAM_UNITS_MAX]);

// An order has been given by that seat, or for it. In play, that ends its side's dealing.
void deal_note_order(Draft *draft, Seat seat);

// Adds `team` to a player's view while his side may be dealt, and the dealer's option to the list.
void deal_show(View *view, View *courtesies, const Game *game, const Snapshot *snapshot, Seat seat);
