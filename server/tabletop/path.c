#include "server/tabletop/path.h"

#include <math.h>

bool place_precedes(Point a, Point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

Point place_beside(Point at, Heading facing, int right, int ahead) {
    return point_along(point_along(at, facing, ahead), (Heading){-facing.dy, facing.dx}, right);
}

Heading heading_reversed(Heading heading) {
    return (Heading){-heading.dx, -heading.dy};
}

Box segment_bounds(Segment segment) {
    Point from = segment.from;
    Point to = segment.to;
    return (Box){{int_min(from.x, to.x), int_min(from.y, to.y)},
                 {int_max(from.x, to.x), int_max(from.y, to.y)}};
}

int path_length(Segment path) {
    return point_distance(path.from, path.to);
}

Point path_point(Segment path, int distance) {
    if (distance >= path_length(path)) {
        return path.to;
    }
    return point_along(path.from, (Heading){path.to.x - path.from.x, path.to.y - path.from.y},
                       int_max(distance, 0));
}

// Twice the area of the triangle, signed by which side of the segment the point is on.
static double sweep(Segment segment, Point point) {
    return (double)(segment.to.x - segment.from.x) * (point.y - segment.from.y) -
           (double)(segment.to.y - segment.from.y) * (point.x - segment.from.x);
}

int path_meets(Segment path, Segment edge) {
    if (!segments_touch(path, edge)) {
        return OUT_OF_REACH;
    }
    double before = sweep(edge, path.from);
    double after = sweep(edge, path.to);
    if (before == after) { // they run in one line
        return point_distance(path.from, segment_nearest(edge, path.from));
    }
    return (int)(path_length(path) * before / (before - after));
}

int path_approaches(Segment path, Point point, int clearance) {
    double length = sqrt((double)point_distance_squared(path.from, path.to));
    double ahead = (double)(path.to.x - path.from.x) * (point.x - path.from.x) +
                   (double)(path.to.y - path.from.y) * (point.y - path.from.y);
    if (ahead <= 0 || !segment_within(path, point, clearance)) {
        return OUT_OF_REACH;
    }
    double aside = sweep(path, point) / length;
    return int_max(0, (int)(ahead / length - sqrt(fmax(0, (double)clearance * clearance - aside * aside))));
}
