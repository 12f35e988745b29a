// Nerve: a man who fails a test is broken, and leaves the table.
#pragma once

#include "server/rules/skirmish/secret/play.h"

// The one test that his wounds call for. It waits while he is hidden or knocked out.
void nerve_test_if_owed(Play *play, Piece piece);

// Once a game for each side: when half its men are known to be down, all who can see it test.
void nerve_test_shaken_sides(Play *play);

// Whether that test is due.
bool nerve_is_shaken(const Board *board, Seat side);
