// Where a straight move really ends.
#pragma once

#include "server/rules/skirmish/known/pieces.h"

typedef enum { ARRIVES, AT_THE_EDGE, IN_THE_BUSH, BEFORE_THE_BUSH, AT_THE_ENEMY, SHORT_OF_A_PIECE } Stop;

typedef struct {
    Segment line;
    Stop stop;
} Walk;

// A move toward a point, of `length` exactly unless something stops it sooner.
Walk walk_toward(const Board *board, Piece mover, Point toward, int length);

// The same, going no further than the point.
Walk walk_up_to(const Board *board, Piece mover, Point goal, int length);

int walk_length(Walk walk);

// Such as ", stopping in the bush"; empty if nothing stopped it.
const char *walk_stop_words(Walk walk);
