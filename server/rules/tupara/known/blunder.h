// Walking into what one could not see (3.8). The move is accepted, and stops there.
#pragma once

#include "server/rules/tupara/known/army.h"

// The first thing of an army's that a path runs into. At most one of the three is named.
typedef struct {
    int distance; // where the mover stops, or OUT_OF_REACH
    int stand;
    int works;
    int building;
} Blunder;

// It reads only that army, so its owner can be shown where a move will end.
Blunder blunder_along(const Board *board, const Army *army, Segment path);
