#include "server/rules/tupara/known/stencil.h"

// By its column and row.
static Point square_of(const Stencil *stencil, Point point) {
    return (Point){(point.x - stencil->box.low.x) >> stencil->shift,
                   (point.y - stencil->box.low.y) >> stencil->shift};
}

// Neighbours share a side, so no edge can slip between them.
static Box bounds_of(const Stencil *stencil, int column, int row) {
    int side = 1 << stencil->shift;
    Point low = {stencil->box.low.x + column * side, stencil->box.low.y + row * side};
    return (Box){low, {low.x + side, low.y + side}};
}

static void mark_edge(Stencil *stencil, Segment edge) {
    Box bounds = segment_bounds(edge);
    Point first = square_of(stencil, bounds.low);
    Point last = square_of(stencil, bounds.high);
    for (int row = first.y; row <= last.y; row++) {
        for (int column = first.x; column <= last.x; column++) {
            stencil->rows[row].crossed |= (uint32_t)box_touches(bounds_of(stencil, column, row), edge)
                                          << column;
        }
    }
}

// A run of squares that no edge crosses is all on one side of the outline.
static void fill_row(Stencil *stencil, const Shape *shape, int row) {
    bool in_run = false;
    bool inside = false;
    for (int column = 0; column <= square_of(stencil, stencil->box.high).x; column++) {
        bool clear = (stencil->rows[row].crossed >> column & 1) == 0;
        if (clear && !in_run) {
            inside = shape_holds(shape, bounds_of(stencil, column, row).low);
        }
        stencil->rows[row].inside |= (uint32_t)(clear && inside) << column;
        in_run = clear;
    }
}

Stencil stencil_of(const Shape *shape) {
    Stencil stencil = {.box = shape->box};
    int longer = int_max(shape->box.high.x - shape->box.low.x, shape->box.high.y - shape->box.low.y);
    while (longer >> stencil.shift >= STENCIL_SQUARES) {
        stencil.shift++;
    }
    if (!shape->closed) {
        return stencil;
    }
    for (int i = 0; i < shape_edges(shape); i++) {
        mark_edge(&stencil, shape_edge(shape, i));
    }
    for (int row = 0; row <= square_of(&stencil, stencil.box.high).y; row++) {
        fill_row(&stencil, shape, row);
    }
    return stencil;
}

bool stencil_holds(const Stencil *stencil, const Shape *shape, Point point) {
    if (!boxes_touch(stencil->box, (Box){point, point})) {
        return false;
    }
    Point square = square_of(stencil, point);
    StencilRow row = stencil->rows[square.y];
    return (row.crossed >> square.x & 1) != 0 ? shape_holds(shape, point) : (row.inside >> square.x & 1) != 0;
}
