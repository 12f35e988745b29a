// A player's command, to and from JSON.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

// An order that is out of turn is refused before its members are read.
bool command_decode(Known known, Field command, Deed *deed);
json_t *command_encode(const Board *board, const Deed *deed);

// A point that must lie on the table.
Point board_read_point(const Board *board, Field field);

// The handle of a piece in play.
Piece board_read_piece(const Board *board, Field field);

// The answer to `options`, `preview` or `sight`, or NULL with a refusal (queries.c).
json_t *view_answer(Known known, Field query);
