// Outlines and lines of many corners.
#include "common/geometry.h"

static Segment edge(Chain chain, int index) {
    return (Segment){chain.points[index], chain.points[index + 1 < chain.count ? index + 1 : 0]};
}

bool outline_holds(Chain outline, Point point) {
    bool inside = false;
    int64_t last_below = outline.count > 0 ? outline.points[outline.count - 1].y - point.y : 0;
    for (int i = 0; i < outline.count; i++) {
        int64_t below = outline.points[i].y - point.y;
        bool level = below * last_below <= 0; // with some part of the edge that ends here
        last_below = below;
        if (!level) {
            continue;
        }
        Segment side = edge(outline, i > 0 ? i - 1 : outline.count - 1);
        int64_t turn = (int64_t)(side.to.x - side.from.x) * (point.y - side.from.y) -
                       (int64_t)(side.to.y - side.from.y) * (point.x - side.from.x);
        if (turn == 0 && segment_within(side, point, 0)) {
            return true;
        }
        // Count the edges that cross a ray running east. A corner on the ray belongs to the edge below it.
        bool straddles = (side.from.y > point.y) != (side.to.y > point.y);
        if (straddles && (turn > 0) == (side.to.y > side.from.y)) {
            inside = !inside;
        }
    }
    return inside;
}

bool line_touches(Chain line, Segment segment) {
    for (int i = 0; i + 1 < line.count; i++) {
        if (segments_touch(edge(line, i), segment)) {
            return true;
        }
    }
    return false;
}

bool outline_touches(Chain outline, Segment segment) {
    return line_touches(outline, segment) || segments_touch(edge(outline, outline.count - 1), segment) ||
           outline_holds(outline, segment.from);
}

// Neighbouring edges share a corner, and must share no more.
static bool doubles_back(Segment first, Segment second) {
    return segment_within(first, second.to, 0) || segment_within(second, first.from, 0);
}

// Where two edges that touch meet, near enough to point at.
static Point meeting(Segment a, Segment b) {
    Heading first = {a.to.x - a.from.x, a.to.y - a.from.y};
    Heading second = {b.to.x - b.from.x, b.to.y - b.from.y};
    int64_t turn = (int64_t)first.dx * second.dy - (int64_t)first.dy * second.dx;
    if (turn == 0) {
        return segment_nearest(a, b.from);
    }
    int64_t along = (int64_t)(b.from.x - a.from.x) * second.dy - (int64_t)(b.from.y - a.from.y) * second.dx;
    return (Point){a.from.x + (int)(first.dx * along / turn), a.from.y + (int)(first.dy * along / turn)};
}

bool outline_tangles(Chain outline, Point *where) {
    for (int i = 0; i < outline.count; i++) {
        if (doubles_back(edge(outline, i), edge(outline, (i + 1) % outline.count))) {
            *where = edge(outline, i).to;
            return true;
        }
        int last = i == 0 ? outline.count - 2 : outline.count - 1;
        for (int j = i + 2; j <= last; j++) {
            if (segments_touch(edge(outline, i), edge(outline, j))) {
                *where = meeting(edge(outline, i), edge(outline, j));
                return true;
            }
        }
    }
    return false;
}

bool outline_is_simple(Chain outline) {
    return outline.count >= 3 && !outline_tangles(outline, &(Point){0});
}
