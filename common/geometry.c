// Points, headings, segments, discs and boxes. Outlines and lines are in outline.c.
#include "common/geometry.h"

#include <math.h>
#include <stdlib.h>

// The square of a cross product needs more than 64 bits.
__extension__ typedef __int128 Wide;

enum { HEADING_LENGTH = 10000 };

static Heading offset(Point from, Point to) {
    return (Heading){to.x - from.x, to.y - from.y};
}

static int64_t dot(Heading a, Heading b) {
    return (int64_t)a.dx * b.dx + (int64_t)a.dy * b.dy;
}

static int64_t cross(Heading a, Heading b) {
    return (int64_t)a.dx * b.dy - (int64_t)a.dy * b.dx;
}

static int64_t square(int value) {
    return (int64_t)value * value;
}

bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

int64_t point_distance_squared(Point a, Point b) {
    return square(a.x - b.x) + square(a.y - b.y);
}

int point_distance(Point a, Point b) {
    // Exact: a double holds these squares whole, and its square root is correctly rounded.
    return (int)sqrt((double)point_distance_squared(a, b));
}

bool point_within(Point a, Point b, int reach) {
    return point_distance_squared(a, b) <= square(reach);
}

bool point_closer(Point a, Point b, int gap) {
    return point_distance_squared(a, b) < square(gap);
}

Point point_along(Point from, Heading heading, int distance) {
    double length = sqrt((double)dot(heading, heading));
    if (length == 0) {
        return from;
    }
    int dx = (int)((double)heading.dx * distance / length);
    int dy = (int)((double)heading.dy * distance / length);
    return (Point){from.x + dx, from.y + dy};
}

Heading heading_between(Point from, Point to, Heading fallback) {
    return point_equal(from, to) ? fallback : offset(from, to);
}

int heading_degrees(Heading heading) {
    long degrees = lround(atan2(heading.dx, -heading.dy) * 180 / M_PI);
    return (int)((degrees + 360) % 360);
}

Heading heading_from_degrees(int degrees) {
    double radians = degrees * M_PI / 180;
    return (Heading){(int)lround(sin(radians) * HEADING_LENGTH), (int)lround(-cos(radians) * HEADING_LENGTH)};
}

bool arc_holds(Point from, Heading facing, int degrees, Point target) {
    int64_t ahead = dot(facing, offset(from, target));
    int64_t aside = cross(facing, offset(from, target));
    aside = aside < 0 ? -aside : aside;
    switch (degrees) {
    case 90:
        return ahead >= aside;
    case 180:
        return ahead >= 0;
    case 270:
        return ahead >= -aside;
    default:
        return degrees >= 360 || atan2((double)aside, (double)ahead) <= degrees * M_PI / 360;
    }
}

// Which hand of the segment the point lies on: -1, 1, or 0 when in line with it.
static int hand(Segment segment, Point point) {
    int64_t turn = cross(offset(segment.from, segment.to), offset(segment.from, point));
    return (turn > 0) - (turn < 0);
}

static Box segment_box(Segment segment) {
    Point low = {int_min(segment.from.x, segment.to.x), int_min(segment.from.y, segment.to.y)};
    Point high = {int_max(segment.from.x, segment.to.x), int_max(segment.from.y, segment.to.y)};
    return (Box){low, high};
}

bool segments_touch(Segment a, Segment b) {
    int across_a = hand(a, b.from) * hand(a, b.to);
    if (across_a > 0) {
        return false;
    }
    int across_b = hand(b, a.from) * hand(b, a.to);
    if (across_a != 0 || across_b != 0) {
        return across_b <= 0;
    }
    return boxes_touch(segment_box(a), segment_box(b)); // they share an end, or lie in one line
}

bool segment_within(Segment segment, Point point, int reach) {
    Heading run = offset(segment.from, segment.to);
    int64_t along = dot(run, offset(segment.from, point));
    if (along <= 0) {
        return point_within(segment.from, point, reach);
    }
    if (along >= dot(run, run)) {
        return point_within(segment.to, point, reach);
    }
    Wide aside = cross(run, offset(segment.from, point));
    return aside * aside <= (Wide)square(reach) * dot(run, run);
}

Point segment_nearest(Segment segment, Point point) {
    Heading run = offset(segment.from, segment.to);
    int64_t along = dot(run, offset(segment.from, point));
    if (along <= 0) {
        return segment.from;
    }
    if (along >= dot(run, run)) {
        return segment.to;
    }
    double share = (double)along / (double)dot(run, run);
    return (Point){segment.from.x + (int)lround(run.dx * share),
                   segment.from.y + (int)lround(run.dy * share)};
}

bool disc_holds(Disc disc, Point point) {
    return point_within(disc.centre, point, disc.radius);
}

bool disc_touches(Disc disc, Segment segment) {
    return segment_within(segment, disc.centre, disc.radius);
}

Box box_around(Chain chain) {
    Box box = {chain.points[0], chain.points[0]};
    for (int i = 1; i < chain.count; i++) {
        Point point = chain.points[i];
        box.low = (Point){int_min(box.low.x, point.x), int_min(box.low.y, point.y)};
        box.high = (Point){int_max(box.high.x, point.x), int_max(box.high.y, point.y)};
    }
    return box;
}

bool box_holds(Box box, Point point) {
    return boxes_touch(box, (Box){point, point});
}

bool boxes_touch(Box a, Box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

bool box_touches(Box box, Segment segment) {
    // All is doubled, so that the box's middle is a whole number.
    Heading run = offset(segment.from, segment.to);
    Heading to_middle = {box.low.x + box.high.x - 2 * segment.from.x,
                         box.low.y + box.high.y - 2 * segment.from.y};
    int64_t breadth = llabs(run.dx) * (box.high.y - box.low.y) + llabs(run.dy) * (box.high.x - box.low.x);
    return llabs(cross(run, to_middle)) <= breadth && boxes_touch(box, segment_box(segment));
}

Point box_nearest(Box box, Point point) {
    return (Point){int_clamp(point.x, box.low.x, box.high.x), int_clamp(point.y, box.low.y, box.high.y)};
}

Point box_centre(Box box) {
    return (Point){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
}

Box box_grown(Box box, int margin) {
    return (Box){{box.low.x - margin, box.low.y - margin}, {box.high.x + margin, box.high.y + margin}};
}
