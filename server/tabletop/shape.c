#include "server/tabletop/shape.h"

enum { GRAZE = 2 };

Chain shape_chain(const Shape *shape) {
    return (Chain){shape->corners, shape->count};
}

int shape_edges(const Shape *shape) {
    return shape->closed ? shape->count : shape->count - 1;
}

Segment shape_edge(const Shape *shape, int index) {
    return (Segment){shape->corners[index], shape->corners[index + 1 < shape->count ? index + 1 : 0]};
}

static bool bounds_within(const Box *box, Point point, int reach) {
    return point.x >= box->low.x - reach && point.x <= box->high.x + reach && point.y >= box->low.y - reach &&
           point.y <= box->high.y + reach;
}

bool shape_holds(const Shape *shape, Point point) {
    return shape->closed && bounds_within(&shape->box, point, 0) && outline_holds(shape_chain(shape), point);
}

// Sight spends most of its time here, so only the edges that straddle the segment's line get the full test.
int shape_edge_touching(const Shape *shape, Segment segment, int first) {
    int64_t dx = segment.to.x - segment.from.x;
    int64_t dy = segment.to.y - segment.from.y;
    int64_t level = dx * segment.from.y - dy * segment.from.x;
    int edges = shape_edges(shape);
    int64_t before = first < edges ? dx * shape->corners[first].y - dy * shape->corners[first].x - level : 0;
    for (int i = first; i < edges; i++) {
        const Point *corner = &shape->corners[i + 1 < shape->count ? i + 1 : 0];
        int64_t after = dx * corner->y - dy * corner->x - level;
        bool straddles = (double)before * (double)after <= 0;
        if (straddles && segments_touch(shape_edge(shape, i), segment)) {
            return i;
        }
        before = after;
    }
    return NONE;
}

bool shape_touches(const Shape *shape, Segment segment) {
    return box_touches(shape->box, segment) &&
           (shape_edge_touching(shape, segment, 0) != NONE || shape_holds(shape, segment.from));
}

bool shapes_meet(const Shape *a, const Shape *b) {
    for (int i = 0; i < shape_edges(a); i++) {
        if (shape_touches(b, shape_edge(a, i))) {
            return true;
        }
    }
    return shape_holds(a, b->corners[0]);
}

bool shape_edge_within(const Shape *shape, Point point, int reach) {
    if (!bounds_within(&shape->box, point, reach)) {
        return false;
    }
    for (int i = 0; i < shape_edges(shape); i++) {
        if (segment_within(shape_edge(shape, i), point, reach)) {
            return true;
        }
    }
    return false;
}

Segment shape_nearest_edge(const Shape *shape, Point point) {
    Segment nearest = shape_edge(shape, 0);
    int64_t least = INT64_MAX;
    for (int i = 0; i < shape_edges(shape); i++) {
        int64_t off = point_distance_squared(point, segment_nearest(shape_edge(shape, i), point));
        if (off < least) {
            nearest = shape_edge(shape, i);
            least = off;
        }
    }
    return nearest;
}

// The distances at which the path starts, meets an edge and ends, in order.
static int cut_path(const Shape *shape, Segment path, int cuts[CORNERS_MAX + 2]) {
    int count = 0;
    cuts[count++] = 0;
    for (int i = 0; i < shape_edges(shape); i++) {
        int cut = path_meets(path, shape_edge(shape, i));
        if (cut == OUT_OF_REACH) {
            continue;
        }
        int place = count++;
        for (; place > 0 && cuts[place - 1] > cut; place--) {
            cuts[place] = cuts[place - 1];
        }
        cuts[place] = cut;
    }
    cuts[count++] = path_length(path);
    return count;
}

Spans shape_spans(const Shape *shape, Segment path) {
    Spans inside = {.count = 0};
    if (!shape_touches(shape, path)) {
        return inside;
    }
    int cuts[CORNERS_MAX + 2];
    int count = cut_path(shape, path, cuts);
    bool was_inside = false;
    for (int i = 0; i + 1 < count; i++) {
        if (cuts[i + 1] - cuts[i] <= GRAZE) {
            continue;
        }
        bool is_inside = shape_holds(shape, path_point(path, (cuts[i] + cuts[i + 1]) / 2));
        if (is_inside && !was_inside) {
            inside.spans[inside.count++].enter = cuts[i];
        }
        if (is_inside) {
            inside.spans[inside.count - 1].leave = cuts[i + 1];
        }
        was_inside = is_inside;
    }
    return inside;
}

int shape_leaves_at(const Shape *shape, Segment path) {
    Spans inside = shape_spans(shape, path);
    int leaves = inside.count > 0 && inside.spans[0].enter <= GRAZE ? inside.spans[0].leave : 0;
    return leaves >= path_length(path) - GRAZE && shape_holds(shape, path.to) ? OUT_OF_REACH : leaves;
}

Point shape_middle(const Shape *shape) {
    if (!shape->closed) {
        return box_centre(segment_bounds(shape_edge(shape, shape_edges(shape) / 2)));
    }
    Point centre = box_centre(shape->box);
    if (shape_holds(shape, centre)) {
        return centre;
    }
    Segment across = {{shape->box.low.x, centre.y}, {shape->box.high.x, centre.y}};
    Spans inside = shape_spans(shape, across);
    return inside.count > 0 ? path_point(across, (inside.spans[0].enter + inside.spans[0].leave) / 2)
                            : shape->corners[0];
}

int64_t shape_signed_size(const Shape *shape) {
    int64_t sum = 0;
    for (int i = 0; i < shape_edges(shape); i++) {
        Segment edge = shape_edge(shape, i);
        sum += (int64_t)edge.from.x * edge.to.y - (int64_t)edge.to.x * edge.from.y;
    }
    return sum;
}
