// The ground in sight of a piece, as one outline for the player's eye. It shows how far each ray gets, and so
// leaves out ground that comes back into view farther on, such as a hill behind fern. No rule depends on it.
//
// A double-blind game draws one whenever a piece moves. So each edge shortens the few rays that it spans,
// rather than each ray being traced across the table.
#include "server/tabletop/sightline.h"

#include "protocol/wire.h"

#include <math.h>

enum { RAYS = 360 }; // one a degree, clockwise from north

typedef struct {
    double dx;
    double dy;
    double reach;
    int edge; // that stops it, counted as they are met
} Ray;

typedef struct {
    Point eye;
    Ray rays[RAYS];
    int edges;
} Fan;

static void open_fan(Fan *fan, Point eye) {
    const double cosine = cos(2 * M_PI / RAYS);
    const double sine = sin(2 * M_PI / RAYS);
    fan->eye = eye;
    fan->edges = 0;
    fan->rays[0] = (Ray){0, -1, OUT_OF_REACH, 0};
    for (Ray *ray = fan->rays; ray + 1 < fan->rays + RAYS; ray++) {
        ray[1] = (Ray){ray->dx * cosine - ray->dy * sine, ray->dx * sine + ray->dy * cosine, OUT_OF_REACH, 0};
    }
}

// Positive if the edge runs clockwise about the point.
static int64_t turn_about(Point point, Segment edge) {
    return (int64_t)(edge.from.x - point.x) * (edge.to.y - point.y) -
           (int64_t)(edge.from.y - point.y) * (edge.to.x - point.x);
}

// In rays, from RAYS / 2 to 3 * RAYS / 2.
static float bearing_of(const Fan *fan, Point point) {
    float radians = atan2f((float)(point.x - fan->eye.x), (float)(fan->eye.y - point.y));
    return radians * (float)(RAYS / (2 * M_PI)) + RAYS;
}

static void stop_rays(Fan *fan, Segment edge) {
    int64_t turn = turn_about(fan->eye, edge);
    if (turn == 0) {
        return;
    }
    float start = bearing_of(fan, turn > 0 ? edge.from : edge.to);
    float end = bearing_of(fan, turn > 0 ? edge.to : edge.from);
    int last = (int)(end < start - 1 ? end + RAYS : end);
    fan->edges++;
    for (int i = (int)ceilf(start); i <= last; i++) {
        Ray *ray = &fan->rays[i % RAYS];
        double reach =
            (double)turn / (ray->dx * (edge.to.y - edge.from.y) - ray->dy * (edge.to.x - edge.from.x));
        if (reach > 0 && reach < ray->reach) {
            ray->reach = reach;
            ray->edge = fan->edges;
        }
    }
}

// Sight goes into an area, so it is stopped by the edges where it would come out.
static void stop_at_far_edges(Fan *fan, const Shape *outline) {
    int64_t winding = 0;
    for (int i = 0; i < outline->count; i++) {
        winding += turn_about(fan->eye, shape_edge(outline, i));
    }
    for (int i = 0; i < outline->count; i++) {
        Segment edge = shape_edge(outline, i);
        if ((turn_about(fan->eye, edge) > 0) == (winding > 0)) {
            stop_rays(fan, edge);
        }
    }
}

static void stop_at_line(Fan *fan, const Terrain *terrain, const Feature *line) {
    for (int i = 0; i < shape_edges(&line->shape); i++) {
        Segment edge = shape_edge(&line->shape, i);
        if (line->rules.is_sheer || !terrain_edge_at_hand(terrain, line, edge, fan->eye)) {
            stop_rays(fan, edge);
        }
    }
}

static void stop_at_features(Fan *fan, const Tabletop *table, const Site *site) {
    const Terrain *terrain = table->terrain;
    for (int i = 0; i < terrain->feature_count; i++) {
        const Feature *feature = &terrain->features[i];
        bool hems_in = i == site->hollow && !shape_edge_within(&feature->shape, site->at, terrain->reach);
        if (!hems_in && !sightline_is_screened_by(table, i, site)) {
            continue;
        }
        if (feature->shape.closed) {
            stop_at_far_edges(fan, &feature->shape);
        } else {
            stop_at_line(fan, terrain, feature);
        }
    }
}

static void stop_at_table_edge(Fan *fan, Box table) {
    Box rim = box_grown(table, 1);
    Point corners[] = {rim.low, {rim.high.x, rim.low.y}, rim.high, {rim.low.x, rim.high.y}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        stop_rays(fan, (Segment){corners[i], corners[(i + 1) % COUNT_OF(corners)]});
    }
}

void sightline_shade(const Tabletop *table, const Site *site, json_t *mark) {
    Fan fan;
    open_fan(&fan, site->eye);
    stop_at_table_edge(&fan, table->terrain->table);
    stop_at_features(&fan, table, site);
    Point corners[RAYS];
    int count = 0;
    for (int i = 0; i < RAYS; i++) {
        const Ray *ray = &fan.rays[i];
        if (ray->edge != fan.rays[(i + 1) % RAYS].edge || ray->edge != fan.rays[(i + RAYS - 1) % RAYS].edge) {
            Point end = {fan.eye.x + (int)lround(ray->dx * ray->reach),
                         fan.eye.y + (int)lround(ray->dy * ray->reach)};
            corners[count++] = box_nearest(table->terrain->table, end);
        }
    }
    wire_set_outline(mark, (Chain){corners, count});
}
