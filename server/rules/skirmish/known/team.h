// Which of a side's players is asked what (docs/rules/tapapa.md, "Teams"). It follows from the board alone,
// so whom the game waits for gives nothing away. A side with one seat is a team of one.
#pragma once

#include "server/rules/skirmish/known/board.h"

// Those of the side's players who have not handed over.
Seats team_present(const Board *board, int side);

// Everybody whom the game waits for.
Seats board_asked(const Board *board);

static inline bool board_asks(const Board *board, Seat viewer) {
    return seats_hold(board_asked(board), viewer);
}

// The man's commander, if the viewer's view says who that is, and otherwise NO_SEAT.
Seat team_commander_shown(const Board *board, Seat viewer, int man);
