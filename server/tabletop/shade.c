// The ground in sight of a piece, as one outline for the player's eye. It shows how far each ray gets, and so
// leaves out ground that comes back into view farther on, such as a hill behind fern. No rule depends on it.
#include "server/tabletop/sightline.h"

#include "protocol/wire.h"

enum { RAYS = 360 };

static int line_stops_at(const Terrain *terrain, const Feature *feature, Segment ray) {
    int stop = OUT_OF_REACH;
    for (int i = 0; i < shape_edges(&feature->shape); i++) {
        Segment edge = shape_edge(&feature->shape, i);
        int meets = path_meets(ray, edge);
        if (meets < stop &&
            (feature->rules.is_sheer || !terrain_edge_at_hand(terrain, feature, edge, ray.from))) {
            stop = meets;
        }
    }
    return stop;
}

static int feature_stops_at(const Tabletop *table, int index, const Site *site, Segment ray) {
    const Feature *feature = &table->terrain->features[index];
    if (index == site->hollow && !shape_edge_within(&feature->shape, site->at, table->terrain->reach)) {
        return shape_leaves_at(&feature->shape, ray);
    }
    if (!sightline_is_screened_by(table, index, site) || !shape_touches(&feature->shape, ray)) {
        return OUT_OF_REACH;
    }
    if (!feature->shape.closed) {
        return line_stops_at(table->terrain, feature, ray);
    }
    Spans inside = shape_spans(&feature->shape, ray);
    return inside.count > 0 ? inside.spans[0].leave : OUT_OF_REACH;
}

static Segment ray_to_table_edge(Box table, Point from, int degrees) {
    Segment ray = {from, point_along(from, heading_from_degrees(degrees), table.high.x + table.high.y)};
    Point corners[] = {
        {-1, -1}, {table.high.x + 1, -1}, {table.high.x + 1, table.high.y + 1}, {-1, table.high.y + 1}};
    int length = OUT_OF_REACH;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        length =
            int_min(length, path_meets(ray, (Segment){corners[i], corners[(i + 1) % COUNT_OF(corners)]}));
    }
    return (Segment){from, box_nearest(table, path_point(ray, length))};
}

static Point ray_end(const Tabletop *table, const Site *site, int degrees) {
    Segment ray = ray_to_table_edge(table->terrain->table, site->eye, degrees);
    int reach = OUT_OF_REACH;
    FeatureSet near = terrain_near(table->terrain, ray, 0);
    FOR_FEATURES (i, &near) {
        reach = int_min(reach, feature_stops_at(table, i, site, ray));
    }
    return path_point(ray, reach);
}

void sightline_shade(const Tabletop *table, const Site *site, json_t *answer) {
    Point corners[RAYS];
    int count = 0;
    for (int degrees = 0; degrees < RAYS; degrees++) {
        Point end = ray_end(table, site, degrees);
        bool in_line =
            count >= 2 && segment_within((Segment){corners[count - 2], end}, corners[count - 1], 2);
        count += !in_line;
        corners[count - 1] = end;
    }
    wire_set_outline(wire_mark(answer, "shade"), (Chain){corners, count});
}
