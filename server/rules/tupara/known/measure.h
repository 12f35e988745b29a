// The tape measure: distances between bases, and along a straight path.
//
// A base is measured as a disc one base width across, so no answer depends on which way a stand faces.
#pragma once

#include "server/rules/tupara/known/table.h"

enum {
    CORNERS_MAX = 64,
    SLACK = 6, // left beside anything that must not be overlapped, since points along a path are rounded
    OUT_OF_REACH = 4 * COORDINATE_MAX,
};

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

bool bases_overlap(const Table *rules, Point a, Point b);
bool bases_touch(const Table *rules, Point a, Point b);

// Less than a base width apart, edge to edge (1.2).
bool bases_near(const Table *rules, Point a, Point b);

// How far from its centre a base touches terrain.
int base_reach(const Table *rules);

// North to south, then west to east: an order that anybody can see, for whatever must not be taken in the
// order of a secret list.
bool place_precedes(Point a, Point b);

// The place that far to the right of and ahead of a stand.
Point place_beside(Point at, Heading facing, int right, int ahead);

Heading heading_reversed(Heading heading);

Box segment_bounds(Segment segment);
int path_length(Segment path);

// The end of the path for any distance past it.
Point path_point(Segment path, int distance);

// How far along the path it meets the edge, or OUT_OF_REACH.
int path_meets(Segment path, Segment edge);

// How far a centre can go before it is within `clearance` of the point, or OUT_OF_REACH. Going away is free.
int path_approaches(Segment path, Point point, int clearance);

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

// Twice the area.
int64_t shape_size(const Shape *shape);
