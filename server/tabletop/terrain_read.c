// Reads a scenario's `terrain` (docs/reference/files.md).
#include "server/tabletop/terrain.h"
#include "server/tabletop/tracing.h"

enum { DIAMETER_INCHES_MAX = 144 };

void terrain_read_shape(Box table, Field corners, bool closed, Shape *shape) {
    shape->closed = closed;
    shape->count = tracing_corners(table, corners, closed, shape->corners, CORNERS_MAX);
    shape->box = box_around(shape_chain(shape));
}

static void read_disc(const Terrain *terrain, Feature *feature, Field entry, bool has_ids) {
    field_keys(entry, has_ids ? WORDS("kind", "id", "name", "at", "diameter")
                              : WORDS("kind", "name", "at", "diameter"));
    Field diameter = field_at(entry, "diameter");
    int across =
        field_present(diameter) ? field_inches(diameter, 1, DIAMETER_INCHES_MAX) : feature->rules.diameter;
    Point centre = tracing_place(terrain->table, field_at(entry, "at"));
    feature->disc = (Disc){centre, across / 2};
    feature->shape.box = box_grown((Box){centre, centre}, feature->disc.radius);
}

static void read_corners(const Terrain *terrain, Feature *feature, Field entry, bool has_ids) {
    bool has_kind = feature->rules.word != NULL && !field_is_faulty(field_at(entry, "kind"));
    bool closed = has_kind ? !feature->rules.is_line : !field_present(field_at(entry, "line"));
    const char *key = closed ? "outline" : "line";
    if (has_kind && (field_present(field_at(entry, closed ? "line" : "outline")) ||
                     field_present(field_at(entry, "at")))) {
        field_fault(entry, "is a %s, so its shape must be given as \"%s\".", feature->rules.word, key);
    }
    field_keys(entry, has_ids ? WORDS("kind", "id", "name", key) : WORDS("kind", "name", key));
    terrain_read_shape(terrain->table, field_at(entry, key), closed, &feature->shape);
}

void terrain_read_feature(Terrain *terrain, Field entry, bool has_ids) {
    Feature *feature = &terrain->features[terrain->feature_count];
    feature->kind = terrain_read_kind(terrain->kinds, field_at(entry, "kind"));
    feature->rules = terrain->kinds[feature->kind];
    feature->name = field_text_or(field_at(entry, "name"), FEATURE_NAME_SIZE - 1, NULL);
    Field id = field_at(entry, "id");
    feature->id = has_ids && field_present(id) ? field_keyword(id, FEATURE_NAME_SIZE - 1) : NULL;
    if (terrain_find(terrain, feature->id) != NONE) {
        field_fault(id, "is already the id of another feature.");
    }
    if (feature->rules.diameter > 0 && field_present(field_at(entry, "at"))) {
        read_disc(terrain, feature, entry, has_ids);
    } else {
        read_corners(terrain, feature, entry, has_ids);
    }
    terrain->feature_count++;
}

void terrain_read(Terrain *terrain, Field list, TerrainLimits limits) {
    int count = field_list(list, 0, limits.features);
    terrain->features = memory_zeroed((size_t)count + 1, sizeof(Feature));
    int corners = 0;
    for (int i = 0; i < count; i++) {
        terrain_read_feature(terrain, field_item(list, i), limits.has_ids);
        corners += terrain->features[i].shape.count;
    }
    if (corners > limits.corners) {
        field_fault(list, "has %d corners in all, and the limit is %d.", corners, limits.corners);
    }
}

FeatureSet terrain_drop_faulty(Terrain *terrain, Field list, int harmless_kind) {
    FeatureSet faulty = {{0}};
    for (int i = 0; i < terrain->feature_count; i++) {
        if (field_is_faulty(field_item(list, i))) {
            features_add(&faulty, i);
            terrain->features[i] = (Feature){harmless_kind, terrain->kinds[harmless_kind],
                                             .shape = {.count = 2, .corners = {{0, 0}, {1, 0}}}};
        }
    }
    return faulty;
}
