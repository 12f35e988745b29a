// Walls, windows and doors, by the thousand. Each is one straight stretch that nothing sees or climbs over,
// so they are kept apart from a Terrain's features, in a grid that a line is traced through.
#pragma once

#include "common/geometry.h"

enum { WALLS_MAX = 3072, WALLS_A_WORD = 32 };

typedef struct {
    Segment line;
    int kind; // as its ruleset counts them
    bool blocks_sight;
    bool is_door;
    const char *name; // or NULL
} Wall;

typedef struct {
    uint32_t words[WALLS_MAX / WALLS_A_WORD];
} WallSet;

// The ruleset fills in the first part, and walls_survey the second.
typedef struct {
    Wall *items;
    int count;

    int shift; // turns a coordinate into a cell
    int columns;
    int rows;
    int *starts; // for each cell, and one more: where its walls begin in `listed`
    int16_t *listed;
} Walls;

void walls_survey(Walls *walls, Box table);
void walls_free(Walls *walls);

// A wall that blocks sight along the line, or NONE. Those that are `open` count for nothing.
int walls_blocker(const Walls *walls, const WallSet *open, Segment line);

// Where a move along the path ends: `gap` short of the first wall that it meets, if it meets one. It may
// leave a wall that it starts on.
Point walls_stop(const Walls *walls, const WallSet *open, Segment path, int gap);

static inline bool walls_hold(const WallSet *set, int wall) {
    return (set->words[wall / WALLS_A_WORD] >> (wall % WALLS_A_WORD) & 1) != 0;
}

static inline void walls_toggle(WallSet *set, int wall) {
    set->words[wall / WALLS_A_WORD] ^= UINT32_C(1) << (wall % WALLS_A_WORD);
}
