// Says whether an outline holds a point without tracing it, unless the point is close to an edge. The
// outline's bounds are cut into squares, most of which are wholly inside or wholly outside.
#pragma once

#include "server/rules/tupara/known/measure.h"

enum { STENCIL_SQUARES = 32 }; // at most, each way

// A bit for each square.
typedef struct {
    uint32_t inside;
    uint32_t crossed; // by an edge
} StencilRow;

typedef struct {
    Box box;
    int shift; // turns a distance from the box's low corner into a square
    StencilRow rows[STENCIL_SQUARES];
} Stencil;

Stencil stencil_of(const Shape *shape);

// As shape_holds, for the shape that it was cut from.
bool stencil_holds(const Stencil *stencil, const Shape *shape, Point point);
