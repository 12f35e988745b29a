// The umpire's side of the open table.
#pragma once

#include "server/rules/open/secret/way.h"

extern const Desk OPEN_DESK;

// acts.c. It ends with NULL.
extern const Act *const OPEN_ACTS[];

// Such as "u3". A piece keeps it all through the game.
Phrase open_desk_handle(const Piece *piece);

// NULL, with a refusal, unless the field names a piece that has not been removed.
const Piece *open_desk_piece(const Truth *truth, Field handle);

const char *open_true_name(const Truth *truth, const Piece *piece);

json_t *open_draw_truth(const Truth *truth);
