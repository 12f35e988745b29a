// Distances along a straight path, and places beside one.
#pragma once

#include "common/geometry.h"

enum { OUT_OF_REACH = 4 * COORDINATE_MAX };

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
