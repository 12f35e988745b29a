// The ground in sight of a piece, as one outline for the player's eye. It shows how far each ray gets, and so
// leaves out ground that comes back into view farther on, such as a hill behind fern. No rule depends on it.
//
// A double-blind game draws one whenever a piece moves. So each edge shortens the few rays that it spans,
// rather than each ray being traced across the table.
#include "server/tabletop/sightline.h"

#include "protocol/wire.h"

#include <math.h>

// The rays go clockwise from north-west, through points evenly spaced round a square. So finding the ray
// toward a point takes one division.
enum { RAYS_A_SIDE = 96, RAYS = 4 * RAYS_A_SIDE };

enum { LEEWAY_PARTS = 12 }; // of a base width, one of which the outline may be out by

typedef struct {
    float dx;
    float dy;
    float reach; // in lengths of that step
    int edge;    // that stops it, counted as they are met
} Ray;

typedef struct {
    Point eye;
    Ray rays[RAYS];
    int edges;
} Fan;

static void open_fan(Fan *fan, Point eye) {
    fan->eye = eye;
    fan->edges = 0;
    for (int i = 0; i < RAYS_A_SIDE; i++) {
        float along = (float)(2 * i) / RAYS_A_SIDE - 1;
        fan->rays[i] = (Ray){along, -1, OUT_OF_REACH, 0};
        fan->rays[i + RAYS_A_SIDE] = (Ray){1, along, OUT_OF_REACH, 0};
        fan->rays[i + 2 * RAYS_A_SIDE] = (Ray){-along, 1, OUT_OF_REACH, 0};
        fan->rays[i + 3 * RAYS_A_SIDE] = (Ray){-1, -along, OUT_OF_REACH, 0};
    }
}

// Positive if the edge runs clockwise about the point.
static int64_t turn_about(Point point, Segment edge) {
    return (int64_t)(edge.from.x - point.x) * (edge.to.y - point.y) -
           (int64_t)(edge.from.y - point.y) * (edge.to.x - point.x);
}

// In rays, from 0 to RAYS.
static float bearing_of(const Fan *fan, Point point) {
    float dx = (float)(point.x - fan->eye.x);
    float dy = (float)(point.y - fan->eye.y);
    float half_sides =
        fabsf(dy) >= fabsf(dx) ? (dy < 0 ? 1.0F : 5.0F) - dx / dy : (dx > 0 ? 3.0F : 7.0F) + dy / dx;
    return half_sides * RAYS_A_SIDE / 2;
}

static void stop_rays(Fan *fan, Segment edge) {
    int64_t turn = turn_about(fan->eye, edge);
    if (turn == 0) {
        return;
    }
    float start = bearing_of(fan, turn > 0 ? edge.from : edge.to);
    float end = bearing_of(fan, turn > 0 ? edge.to : edge.from);
    int first = (int)start + ((float)(int)start < start);
    int last = (int)end + (end < start - 1 ? RAYS : 0);
    float dx = (float)(edge.to.x - edge.from.x) / (float)turn;
    float dy = (float)(edge.to.y - edge.from.y) / (float)turn;
    fan->edges++;
    for (int i = first; i <= last; i++) {
        Ray *ray = &fan->rays[i < RAYS ? i : i - RAYS];
        float nearness = ray->dx * dy - ray->dy * dx;
        if (nearness * ray->reach > 1) {
            ray->reach = 1 / nearness;
            ray->edge = fan->edges;
        }
    }
}

// Sight goes into an area, so it is stopped by the edges where it would come out.
static void stop_at_far_edges(Fan *fan, const Feature *area) {
    const Shape *outline = &area->shape;
    for (int i = 0, before = outline->count - 1; i < outline->count; before = i++) {
        Segment edge = {outline->corners[before], outline->corners[i]};
        if ((turn_about(fan->eye, edge) > 0) == area->is_clockwise) {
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
            stop_at_far_edges(fan, feature);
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

static bool runs_along(const Point *corners, int first, int last, int leeway) {
    for (int i = first + 1; i < last; i++) {
        if (!segment_within((Segment){corners[first], corners[last]}, corners[i], leeway)) {
            return false;
        }
    }
    return true;
}

// Drops the corners that the outline passes within the leeway anyway, and counts the rest.
static int thin_out(Point *corners, int count, int leeway) {
    int kept = 1;
    for (int i = 1, anchor = 0; i < count; i++) {
        if (i == count - 1 || !runs_along(corners, anchor, i + 1, leeway)) {
            corners[kept++] = corners[i];
            anchor = i;
        }
    }
    return kept;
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
        if (i > 0 && i < RAYS - 1 && ray->edge == ray[-1].edge && ray->edge == ray[1].edge) {
            continue;
        }
        Point end = {fan.eye.x + (int)(ray->dx * ray->reach), fan.eye.y + (int)(ray->dy * ray->reach)};
        corners[count++] = box_nearest(table->terrain->table, end);
    }
    wire_set_outline(mark, (Chain){corners, thin_out(corners, count, table->terrain->base / LEEWAY_PARTS)});
}
