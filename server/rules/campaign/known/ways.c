#include "server/rules/campaign/known/ways.h"

#include <stdlib.h>

void ways_measure(Theatre *theatre) {
    int count = theatre->place_count;
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < count; b++) {
            theatre->distance[a][b] = a == b ? 0 : FAR_AWAY;
        }
    }
    for (int i = 0; i < theatre->route_count; i++) {
        const Route *route = &theatre->routes[i];
        theatre->distance[route->from][route->to] = route->length;
        theatre->distance[route->to][route->from] = route->length;
    }
    // Floyd and Warshall's method.
    for (int by = 0; by < count; by++) {
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < count; b++) {
                int round = theatre->distance[a][by] + theatre->distance[by][b];
                theatre->distance[a][b] = int_min(theatre->distance[a][b], round);
            }
        }
    }
}

int way_beyond(const Route *route, int place) {
    if (route->from == place) {
        return route->to;
    }
    return route->to == place ? route->from : NONE;
}

int way_between(const Theatre *theatre, int a, int b) {
    return theatre->between[a][b] > 0 ? theatre->between[a][b] : NONE;
}

Spot way_spot(const Theatre *theatre, int site, int along) {
    const Route *route = site_route(theatre, site);
    if (route != NULL && (along == 0 || along == route->length)) {
        return (Spot){along == 0 ? route->from : route->to, 0};
    }
    return (Spot){site, along};
}

int way_along(const Theatre *theatre, int site, Spot spot) {
    const Route *route = site_route(theatre, site);
    if (spot.site == site) {
        return spot.along;
    }
    if (route == NULL || way_beyond(route, spot.site) == NONE) {
        return NONE;
    }
    return spot.site == route->from ? 0 : route->length;
}

// The length of a route's drawn line, as far as one of its points.
static int drawn_length(const Route *route, int last) {
    int length = 0;
    for (int i = 0; i < last; i++) {
        length += point_distance(route->line[i], route->line[i + 1]);
    }
    return length;
}

static int drawn_along(const Route *route, int along) {
    return (int)((int64_t)drawn_length(route, route->line_count - 1) * along / route->length);
}

Point way_point(const Theatre *theatre, Spot spot) {
    const Route *route = site_route(theatre, spot.site);
    if (route == NULL) {
        return theatre->places[spot.site].at;
    }
    int left = drawn_along(route, spot.along);
    for (int i = 0; i + 1 < route->line_count; i++) {
        int length = point_distance(route->line[i], route->line[i + 1]);
        if (left < length) {
            Heading heading = heading_between(route->line[i], route->line[i + 1], (Heading){1, 0});
            return point_along(route->line[i], heading, left);
        }
        left -= length;
    }
    return route->line[route->line_count - 1];
}

int way_points(const Theatre *theatre, Stride stretch, Point points[BENDS_MAX + 1]) {
    int count = 0;
    const Route *route = site_route(theatre, stretch.site);
    int low = drawn_along(route, int_min(stretch.from, stretch.to));
    int high = drawn_along(route, int_max(stretch.from, stretch.to));
    for (int i = 1; i + 1 < route->line_count; i++) {
        int bend = stretch.from < stretch.to ? i : route->line_count - 1 - i;
        int reached = drawn_length(route, bend);
        if (reached > low && reached < high) {
            points[count++] = route->line[bend];
        }
    }
    points[count] = way_point(theatre, way_spot(theatre, stretch.site, stretch.to));
    return count + 1;
}

static int from_place(const Theatre *theatre, int place, Spot to) {
    const Route *route = site_route(theatre, to.site);
    if (route == NULL) {
        return theatre->distance[place][to.site];
    }
    return int_min(theatre->distance[place][route->from] + to.along,
                   theatre->distance[place][route->to] + route->length - to.along);
}

// The whole of the best first stretch, and the length of the way that starts with it.
static int best_stretch(const Theatre *theatre, Spot from, Spot to, Stride *stretch) {
    int best = FAR_AWAY;
    for (int site = PLACES_MAX; site < PLACES_MAX + theatre->route_count; site++) {
        int start = way_along(theatre, site, from);
        const int ends[] = {site == to.site ? to.along : start, 0, site_route(theatre, site)->length};
        for (int i = 0; i < COUNT_OF(ends) && start != NONE; i++) {
            if (ends[i] == start) {
                continue;
            }
            int rest = i == 0 ? 0 : from_place(theatre, way_spot(theatre, site, ends[i]).site, to);
            if (abs(ends[i] - start) + rest < best) {
                best = abs(ends[i] - start) + rest;
                *stretch = (Stride){site, start, ends[i]};
            }
        }
    }
    return best;
}

int way_distance(const Theatre *theatre, Spot from, Spot to) {
    Stride stretch;
    return spot_equal(from, to) ? 0 : best_stretch(theatre, from, to, &stretch);
}

Stride way_toward(const Theatre *theatre, Spot from, Spot to, int minutes) {
    Stride stretch = {from.site, from.along, from.along};
    best_stretch(theatre, from, to, &stretch);
    stretch.to = int_clamp(stretch.to, stretch.from - minutes, stretch.from + minutes);
    return stretch;
}
