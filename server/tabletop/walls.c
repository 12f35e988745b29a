#include "server/tabletop/walls.h"

#include "server/tabletop/shape.h"

#include <stdlib.h>

enum { CELLS_A_WALL = 2 }; // at most

static int cell_of(const Walls *walls, int coordinate, int cells) {
    return int_min(int_max(coordinate, 0) >> walls->shift, cells - 1);
}

// Adds `step` to the start of each cell that the wall touches, and lists the wall there once there is a list.
static void enter(Walls *walls, int wall, int step) {
    Segment line = walls->items[wall].line;
    Box bounds = segment_bounds(line);
    for (int row = bounds.low.y >> walls->shift; row <= bounds.high.y >> walls->shift; row++) {
        for (int column = bounds.low.x >> walls->shift; column <= bounds.high.x >> walls->shift; column++) {
            Box cell = {{column << walls->shift, row << walls->shift},
                        {(column + 1) << walls->shift, (row + 1) << walls->shift}};
            if (!box_touches(cell, line)) {
                continue;
            }
            int *start = &walls->starts[column * walls->rows + row];
            *start += step;
            if (walls->listed != NULL) {
                walls->listed[*start] = (int16_t)wall;
            }
        }
    }
}

void walls_survey(Walls *walls, Box table) {
    walls->shift = -1;
    do {
        walls->shift++;
        walls->columns = (table.high.x >> walls->shift) + 1;
        walls->rows = (table.high.y >> walls->shift) + 1;
    } while ((int64_t)walls->columns * walls->rows > int_max(1, CELLS_A_WALL * walls->count));
    int cells = walls->columns * walls->rows;
    walls->starts = memory_zeroed((size_t)cells + 1, sizeof(int));
    for (int wall = 0; wall < walls->count; wall++) {
        enter(walls, wall, 1);
    }
    for (int cell = 1; cell <= cells; cell++) {
        walls->starts[cell] += walls->starts[cell - 1];
    }
    walls->listed = memory_zeroed((size_t)walls->starts[cells] + 1, sizeof(int16_t));
    for (int wall = 0; wall < walls->count; wall++) {
        enter(walls, wall, -1);
    }
}

void walls_free(Walls *walls) {
    free(walls->items);
    free(walls->starts);
    free(walls->listed);
}

// Says whether the search is over.
typedef bool Meeting(const Wall *wall, Segment line, void *context);

// The cells of one column lie together in the list. It errs by a unit each way, so it misses none.
static Span listed_along(const Walls *walls, Segment line, double slope, int column) {
    Box bounds = segment_bounds(line);
    if (line.from.x != line.to.x) {
        int west = line.from.y + (int)(slope * (int_max(bounds.low.x, column << walls->shift) - line.from.x));
        int east =
            line.from.y + (int)(slope * (int_min(bounds.high.x, (column + 1) << walls->shift) - line.from.x));
        bounds.low.y = int_min(west, east) - 1;
        bounds.high.y = int_max(west, east) + 1;
    }
    const int *starts = walls->starts + (ptrdiff_t)column * walls->rows;
    return (Span){starts[cell_of(walls, bounds.low.y, walls->rows)],
                  starts[cell_of(walls, bounds.high.y, walls->rows) + 1]};
}

// Sight spends most of its time here, so only a wall that straddles the line gets the full test.
static inline bool straddles(Segment wall, Segment line) {
    int64_t dx = line.to.x - line.from.x;
    int64_t dy = line.to.y - line.from.y;
    int64_t before = dx * (wall.from.y - line.from.y) - dy * (wall.from.x - line.from.x);
    int64_t after = dx * (wall.to.y - line.from.y) - dy * (wall.to.x - line.from.x);
    return (double)before * (double)after <= 0;
}

// Goes through the walls that touch the line, some more than once, and returns any that ends the search.
static inline int trace(const Walls *walls, const WallSet *open, Segment line, Meeting *meet, void *context) {
    int step = line.to.x < line.from.x ? -1 : 1;
    int end = cell_of(walls, line.to.x, walls->columns) + step;
    double slope =
        line.from.x != line.to.x ? (double)(line.to.y - line.from.y) / (line.to.x - line.from.x) : 0;
    for (int column = cell_of(walls, line.from.x, walls->columns); column != end; column += step) {
        Span span = listed_along(walls, line, slope, column);
        for (int i = span.enter; i < span.leave; i++) {
            const Wall *wall = &walls->items[walls->listed[i]];
            if (straddles(wall->line, line) && segments_touch(wall->line, line) &&
                !walls_hold(open, walls->listed[i]) && meet(wall, line, context)) {
                return walls->listed[i];
            }
        }
    }
    return NONE;
}

static bool blocks(const Wall *wall, Segment line, void *context) {
    (void)line;
    (void)context;
    return wall->blocks_sight;
}

int walls_blocker(const Walls *walls, const WallSet *open, Segment line) {
    return trace(walls, open, line, blocks, NULL);
}

static bool shorten(const Wall *wall, Segment path, void *nearest) {
    if (!segment_within(wall->line, path.from, 0)) {
        *(int *)nearest = int_min(*(int *)nearest, path_meets(path, wall->line));
    }
    return false;
}

// Rounding may put the end across a wall that the path nearly runs along, so the shorter path is traced too.
Point walls_stop(const Walls *walls, const WallSet *open, Segment path, int gap) {
    for (;;) {
        int nearest = OUT_OF_REACH;
        trace(walls, open, path, shorten, &nearest);
        if (nearest == OUT_OF_REACH) {
            return path.to;
        }
        if (nearest <= gap) {
            return path.from;
        }
        path.to = path_point(path, nearest - int_max(gap, 1));
    }
}
