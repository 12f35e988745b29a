// Says whether an outline holds a point without tracing it, unless the point is close to an edge. The
// outline's bounds are cut into squares, most of which are wholly inside or wholly outside.
#pragma once

#include "server/tabletop/shape.h"

enum { GRID_SQUARES = 32 }; // at most, each way

// A bit for each square.
typedef struct {
    uint32_t inside;
    uint32_t crossed; // by an edge
} GridRow;

typedef struct {
    Box box;
    int shift; // turns a distance from the box's low corner into a square
    GridRow rows[GRID_SQUARES];
} ShapeGrid;

ShapeGrid shape_grid_of(const Shape *shape);

// As shape_holds, for the shape that it was made from.
bool shape_grid_holds(const ShapeGrid *grid, const Shape *shape, Point point);
