#include "server/tabletop/shape_grid.h"

// By its column and row.
static Point square_of(const ShapeGrid *grid, Point point) {
    return (Point){(point.x - grid->box.low.x) >> grid->shift, (point.y - grid->box.low.y) >> grid->shift};
}

// Neighbours share a side, so no edge can slip between them.
static Box bounds_of(const ShapeGrid *grid, int column, int row) {
    int side = 1 << grid->shift;
    Point low = {grid->box.low.x + column * side, grid->box.low.y + row * side};
    return (Box){low, {low.x + side, low.y + side}};
}

static void mark_edge(ShapeGrid *grid, Segment edge) {
    Box bounds = segment_bounds(edge);
    Point first = square_of(grid, bounds.low);
    Point last = square_of(grid, bounds.high);
    for (int row = first.y; row <= last.y; row++) {
        for (int column = first.x; column <= last.x; column++) {
            grid->rows[row].crossed |= (uint32_t)box_touches(bounds_of(grid, column, row), edge) << column;
        }
    }
}

// A run of squares that no edge crosses is all on one side of the outline.
static void fill_row(ShapeGrid *grid, const Shape *shape, int row) {
    bool in_run = false;
    bool inside = false;
    for (int column = 0; column <= square_of(grid, grid->box.high).x; column++) {
        bool clear = (grid->rows[row].crossed >> column & 1) == 0;
        if (clear && !in_run) {
            inside = shape_holds(shape, bounds_of(grid, column, row).low);
        }
        grid->rows[row].inside |= (uint32_t)(clear && inside) << column;
        in_run = clear;
    }
}

ShapeGrid shape_grid_of(const Shape *shape) {
    ShapeGrid grid = {.box = shape->box};
    int longer = int_max(shape->box.high.x - shape->box.low.x, shape->box.high.y - shape->box.low.y);
    while (longer >> grid.shift >= GRID_SQUARES) {
        grid.shift++;
    }
    if (!shape->closed) {
        return grid;
    }
    for (int i = 0; i < shape_edges(shape); i++) {
        mark_edge(&grid, shape_edge(shape, i));
    }
    for (int row = 0; row <= square_of(&grid, grid.box.high).y; row++) {
        fill_row(&grid, shape, row);
    }
    return grid;
}

bool shape_grid_holds(const ShapeGrid *grid, const Shape *shape, Point point) {
    if (!boxes_touch(grid->box, (Box){point, point})) {
        return false;
    }
    Point square = square_of(grid, point);
    GridRow row = grid->rows[square.y];
    return (row.crossed >> square.x & 1) != 0 ? shape_holds(shape, point) : (row.inside >> square.x & 1) != 0;
}
