// Outlines and lines on the table.
#pragma once

#include "server/tabletop/path.h"

enum { CORNERS_MAX = 64 };

// An outline or a line, with its bounds for quick rejection.
typedef struct {
    Box box;
    int count;
    bool closed;
    Point corners[CORNERS_MAX + 2]; // a line may gain one at each end: see joins.h
} Shape;

// Part of a path, by distance from its start.
typedef struct {
    int enter;
    int leave;
} Span;

typedef struct {
    Span spans[CORNERS_MAX / 2 + 1];
    int count;
} Spans;

Chain shape_chain(const Shape *shape);
int shape_edges(const Shape *shape);
Segment shape_edge(const Shape *shape, int index);
bool shape_holds(const Shape *shape, Point point);
bool shape_touches(const Shape *shape, Segment segment);
bool shapes_meet(const Shape *a, const Shape *b);

// The first edge from `first` on that the segment touches, or NONE.
int shape_edge_touching(const Shape *shape, Segment segment, int first);

// Whether an edge is at most `reach` from the point.
bool shape_edge_within(const Shape *shape, Point point, int reach);

Segment shape_nearest_edge(const Shape *shape, Point point);

// The stretches of the path that lie inside an outline, in order. A mere graze is not one.
Spans shape_spans(const Shape *shape, Segment path);

// How far a path that starts inside the outline stays there: OUT_OF_REACH if it never leaves.
int shape_leaves_at(const Shape *shape, Segment path);

// A point well inside an outline, or halfway along a line.
Point shape_middle(const Shape *shape);

// Twice the area, and negative if the outline runs anticlockwise.
int64_t shape_signed_size(const Shape *shape);
