#include "server/tabletop/joins.h"

#include <string.h>

enum { FIRST_END, LAST_END, ENDS };

static bool is_join(Segment join) {
    return !point_equal(join.from, join.to);
}

// The line as it runs from that end.
static Shape seen_from(const Shape *line, int end) {
    Shape turned = *line;
    for (int i = 0; i < line->count && end == LAST_END; i++) {
        turned.corners[i] = line->corners[line->count - 1 - i];
    }
    return turned;
}

// The first so much of a line.
static Shape line_until(const Shape *line, int length) {
    Shape head = {.count = 1, .corners = {line->corners[0]}};
    for (int i = 0; i < shape_edges(line) && length > 0; i++) {
        head.corners[head.count++] = path_point(shape_edge(line, i), length);
        length -= path_length(shape_edge(line, i));
    }
    head.box = box_around(shape_chain(&head));
    return head;
}

// The whole edges that come after so much of a line. There may be none.
static Shape line_after(const Shape *line, int length) {
    int first = line_until(line, length).count - 1;
    Shape tail = {.count = line->count - first};
    memcpy(tail.corners, line->corners + first, (size_t)tail.count * sizeof(Point));
    tail.box = box_around(shape_chain(&tail));
    return tail;
}

// The nearest point is rounded, and may fall a hair short of the edge. Then one of its neighbours does not.
static Segment reach_to(Point from, Segment edge) {
    static const Point NEIGHBOURS[] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1},  {0, -1},
                                       {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    Point nearest = segment_nearest(edge, from);
    Segment join = {from, nearest};
    for (int i = 0; i < COUNT_OF(NEIGHBOURS) && !segments_touch(join, edge); i++) {
        join.to = (Point){nearest.x + NEIGHBOURS[i].x, nearest.y + NEIGHBOURS[i].y};
    }
    return join;
}

// Makes `best` the join from the tip to the other shape, if one is needed and it is the shortest yet.
static void try_joining(int base, const Shape *tip, const Shape *other, Segment *best) {
    Point end = tip->corners[0];
    if (!shape_edge_within(other, end, base - 1) || shapes_meet(tip, other)) {
        return;
    }
    Segment join = reach_to(end, shape_nearest_edge(other, end));
    if (!is_join(*best) || point_distance_squared(end, join.to) < point_distance_squared(end, best->to)) {
        *best = join;
    }
}

static bool bars_the_way(const Feature *feature) {
    return feature_is_obstacle(feature) || feature->rules.ends_walls;
}

static Segment find_join(const Terrain *terrain, const Feature *wall, int end) {
    Shape line = seen_from(&wall->shape, end);
    Shape tip = line_until(&line, terrain->base); // where an end that overshoots has crossed already
    Shape rest = line_after(&line, 2 * terrain->base);
    Segment best = {{0, 0}, {0, 0}};
    try_joining(terrain->base, &tip, &rest, &best);
    for (const Feature *other = terrain->features; other < terrain->features + terrain->feature_count;
         other++) {
        if (other != wall && bars_the_way(other)) {
            try_joining(terrain->base, &tip, &other->shape, &best);
        }
    }
    return best;
}

static void extend(Shape *line, int end, Point to) {
    if (end == FIRST_END) {
        memmove(line->corners + 1, line->corners, (size_t)line->count * sizeof(Point));
    }
    line->corners[end == FIRST_END ? 0 : line->count] = to;
    line->count++;
    line->box = box_around(shape_chain(line));
}

void joins_close(Terrain *terrain) {
    for (Feature *wall = terrain->features; wall < terrain->features + terrain->feature_count; wall++) {
        for (int end = 0; end < ENDS && feature_is_obstacle(wall); end++) {
            wall->joins[end] = find_join(terrain, wall, end);
            if (is_join(wall->joins[end])) {
                extend(&wall->shape, end, wall->joins[end].to);
            }
        }
    }
}

Shape feature_as_drawn(const Feature *feature) {
    int first = is_join(feature->joins[FIRST_END]);
    Shape drawn = feature->shape;
    drawn.count -= first + is_join(feature->joins[LAST_END]);
    memcpy(drawn.corners, feature->shape.corners + first, (size_t)drawn.count * sizeof(Point));
    drawn.box = box_around(shape_chain(&drawn));
    return drawn;
}
