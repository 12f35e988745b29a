#include "server/tabletop/trail.h"

#include <stdlib.h>

static void add_point(Trail *trail, Point at) {
    if (trail->count == 0 || !point_equal(trail->points[trail->count - 1].site.at, at)) {
        trail->points[trail->count++].site = tabletop_site(trail->table, at);
    }
}

static void find_runs(Trail *trail) {
    for (int i = trail->count - 1; i >= 0; i--) {
        TrailPoint *point = &trail->points[i];
        bool goes_on = i + 1 < trail->count && SAME(point->site.within, point[1].site.within);
        point->last_alike = goes_on ? point[1].last_alike : i;
    }
}

Trail trail_open(const Tabletop *table, Segment path, Segment part, int stride) {
    int start = point_distance(path.from, part.from);
    int end = point_distance(path.from, part.to);
    size_t room = (size_t)(int_max(0, end - start) / stride) + 3;
    Trail trail = {table, .points = memory_new(room * sizeof(TrailPoint))};
    Heading heading = heading_between(path.from, path.to, (Heading){0, -1});
    add_point(&trail, part.from);
    for (int distance = (start / stride + 1) * stride; distance < end; distance += stride) {
        add_point(&trail, point_along(path.from, heading, distance));
    }
    add_point(&trail, part.to);
    find_runs(&trail);
    return trail;
}

void trail_close(Trail *trail) {
    free(trail->points);
    *trail = (Trail){0};
}

// The last point that is hidden by the edge which hides this one. An edge's shadow is convex, so its end is
// found by halving, and the points before that need no tracing.
static int shadow_end(const Trail *trail, const Site *place, int point, Sightline sight) {
    const Site *site = &trail->points[point].site;
    LastBlocker last = {sight.blocker, sight.edge};
    int low = point;
    int high = trail->points[point].last_alike;
    if (sight.edge == NONE) {
        return point;
    }
    for (int middle = high; low < high; middle = (low + high + 1) / 2) {
        Segment way = {site->eye, trail->points[middle].site.eye};
        if (sightline_is_blocked_along(trail->table, place, way, last)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

// The point itself if it is in sight, or else the next that may be.
static int skip_hidden(const Trail *trail, const Site *place, int point) {
    Sightline sight = sightline_trace(trail->table, place, &trail->points[point].site);
    return sight.blocker == NONE ? point : shadow_end(trail, place, point, sight) + 1;
}

int trail_next_in_sight(const Trail *trail, const Site *place, int first) {
    for (int tried = NONE; first != tried && first < trail->count;) {
        tried = first;
        first = skip_hidden(trail, place, tried);
    }
    return first;
}

void trail_mark_in_sight(const Trail *trail, const Site *place, bool *flags) {
    for (int point = 0; point < trail->count;) {
        int next = flags[point] ? point : skip_hidden(trail, place, point);
        flags[point] = next == point;
        point = int_max(next, point + 1);
    }
}
