// Exact geometry on the table, in tenths of a millimetre. x runs east and y runs south.
//
// Every shape is closed: a point on an edge is inside, and a line that grazes a corner or runs along an edge
// touches. Every yes-or-no answer is computed in integers, so none changes when the map is shifted, mirrored
// or turned a quarter, or when a line's ends are swapped.
#pragma once

#include "common/base.h"

enum {
    INCH = 254,
    COORDINATE_MAX = 200000, // 20 m either way; parsers enforce it, so no product below overflows
};

typedef struct {
    int x;
    int y;
} Point;

// A direction, as any vector but zero.
typedef struct {
    int dx;
    int dy;
} Heading;

typedef struct {
    Point from;
    Point to;
} Segment;

typedef struct {
    Point centre;
    int radius;
} Disc;

typedef struct {
    Point low;
    Point high;
} Box;

// Borrowed corners. As an outline the last joins the first; as a line it does not.
typedef struct {
    const Point *points;
    int count;
} Chain;

bool point_equal(Point a, Point b);
int64_t point_distance_squared(Point a, Point b);

// Rounded down, so that distance / n is exact for whole n.
int point_distance(Point a, Point b);

// At most `reach` apart.
bool point_within(Point a, Point b, int reach);

// Strictly less than `gap` apart.
bool point_closer(Point a, Point b, int gap);

// The point `distance` from `from` in that direction, rounded toward `from` so that it never overshoots.
// With no direction, it is `from`.
Point point_along(Point from, Heading heading, int distance);

// `fallback` when the points coincide.
Heading heading_between(Point from, Point to, Heading fallback);

// Whole degrees clockwise from north, 0 to 359. For display only.
int heading_degrees(Heading heading);
Heading heading_from_degrees(int degrees);

// Whether `target` lies in the arc of that total width centred on `facing`, edges included.
// Exact for multiples of 90 degrees.
bool arc_holds(Point from, Heading facing, int degrees, Point target);

bool segments_touch(Segment a, Segment b);

// Whether any point of the segment is at most `reach` from `point`.
bool segment_within(Segment segment, Point point, int reach);

// The segment's nearest point to `point`, rounded.
Point segment_nearest(Segment segment, Point point);

bool disc_holds(Disc disc, Point point);
bool disc_touches(Disc disc, Segment segment);

Box box_around(Chain chain);
bool box_holds(Box box, Point point);
bool boxes_touch(Box a, Box b);
bool box_touches(Box box, Segment segment);
Point box_nearest(Box box, Point point);
Point box_centre(Box box);

// With every side moved out by `margin`, or in if it is negative.
Box box_grown(Box box, int margin);

bool outline_holds(Chain outline, Point point);
bool outline_touches(Chain outline, Segment segment);
bool line_touches(Chain line, Segment segment);

// False if it has under three corners, repeats one, doubles back or crosses itself.
bool outline_is_simple(Chain outline);

// Whether it repeats a corner, doubles back or crosses itself, and if so where.
bool outline_tangles(Chain outline, Point *where);
