#include "server/rules/skirmish/files/staging.h"

#include "server/tabletop/tracing.h"

enum {
    FIXED_FEATURES_MAX = 256,
    TABLE_INCHES_MIN = 24,
    TABLE_INCHES_MAX = 144,
    PLACES_MAX = MEN_MAX + HORSES_MAX + SIDES * COUNTERS_A_SIDE_MAX,
};

// The bases that are fixed so far.
typedef struct {
    Scene *scene;
    Point places[PLACES_MAX];
    int count;
} Taken;

static void read_terrain(Scene *scene, Field list) {
    static const char *const KINDS[] = {"hillock", "bush", "fern", "track", NULL};
    Terrain *terrain = &scene->terrain;
    *terrain = (Terrain){KINDS, .kinds[FOOT_TRACK].is_line = true, .table = scene->ground};
    for (FeatureKind kind = 0; kind < FEATURE_KINDS; kind++) {
        const Ground *ground = &scene->rules.ground[kind];
        terrain->kinds[kind] = (TerrainRules){.diameter = ground->diameter,
                                              .obscurity = ground->obscurity,
                                              .blocks_sight = ground->blocks_sight,
                                              .cover = ground->cover};
    }
    scene->terrain_fixed = field_present(list);
    terrain_read(terrain, list, (TerrainLimits){FIXED_FEATURES_MAX, FIXED_FEATURES_MAX * CORNERS_MAX, false});
}

Field staging_read_terrain(Scene *scene, Field scenario) {
    table_read_all(&scene->rules, field_at(scenario, "rules"));
    Field file = field_in_own_units(scenario);
    Field table = field_at(file, "table");
    scene->ground = tracing_table(table, TABLE_INCHES_MIN, TABLE_INCHES_MAX);
    if (int_min(scene->ground.high.x, scene->ground.high.y) < 3 * scene->rules.setup.camp) {
        field_fault(table, "must be at least three camps wide and deep.");
    }
    read_terrain(scene, field_at(file, "terrain"));
    return file;
}

static void read_camp(Scene *scene, int side, Field camp) {
    scene->sides[side].camp = tracing_place(scene->ground, camp);
    Box box = scene_camp(scene, side);
    if (!box_holds(scene->ground, box.low) || !box_holds(scene->ground, box.high)) {
        field_fault(camp, "is the middle of a square camp, which must lie wholly on the table.");
    } else if (side > 0 && boxes_touch(box, scene_camp(scene, 0))) {
        field_fault(camp, "touches the other side's camp.");
    }
    field_pin(camp, scene->sides[side].camp);
}

static void read_camps(Scene *scene, Field sides) {
    for (int side = 0; side < SIDES; side++) {
        scene->camps_fixed |= field_present(field_at(field_item(sides, side), "camp"));
    }
    for (int side = 0; side < SIDES && scene->camps_fixed; side++) {
        Field camp = field_at(field_item(sides, side), "camp");
        if (field_present(camp)) {
            read_camp(scene, side, camp);
        } else {
            field_fault(camp, "is missing: give both camps, or neither.");
        }
    }
}

// A camp is its own side's to fill, so nothing else may start in it. A counter's `owner` is NOBODY.
static Point take_place(Taken *taken, Field place, int owner) {
    const Scene *scene = taken->scene;
    Point at = tracing_place(scene->ground, place);
    if (!scene->camps_fixed) {
        field_fault(place, "can be fixed only if each side has its \"camp\".");
    }
    for (int side = 0; side < SIDES; side++) {
        if (side != owner &&
            point_closer(at, box_nearest(scene_camp(scene, side), at), scene->rules.setup.base)) {
            field_fault(place, "must be clear of %s camp.", owner == NOBODY ? "each" : "the enemy's");
        }
    }
    for (int i = 0; i < taken->count; i++) {
        if (point_closer(at, taken->places[i], scene->rules.setup.base)) {
            field_fault(place, "is on top of another man, horse or counter.");
        }
    }
    field_pin(place, at);
    taken->places[taken->count++] = at;
    return at;
}

static void read_side_places(Taken *taken, int side, Field entry) {
    Party *party = &taken->scene->sides[side];
    Profile *men = &taken->scene->men[side == 0 ? 0 : taken->scene->sides[0].men];
    for (int i = 0; i < party->men; i++) {
        Field at = field_at(field_item(field_at(entry, "men"), i), "at");
        men[i].starts_revealed = field_present(at);
        men[i].start = men[i].starts_revealed ? take_place(taken, at, side) : (Point){0, 0};
        party->hidden_men += !men[i].starts_revealed;
    }
    for (int i = 0; party->horses_fixed && i < party->horses; i++) {
        party->horse_places[i] = take_place(taken, field_item(field_at(entry, "horses"), i), side);
    }
}

void staging_read_places(Scene *scene, Field file) {
    Taken taken = {.scene = scene};
    read_camps(scene, field_at(file, "sides"));
    for (int side = 0; side < SIDES; side++) {
        read_side_places(&taken, side, field_item(field_at(file, "sides"), side));
    }
    Field counters = field_at(file, "counters");
    scene->fixed_counter_count = field_list(counters, 0, SIDES * scene->rules.setup.counters);
    for (int i = 0; i < scene->fixed_counter_count; i++) {
        scene->fixed_counters[i] = take_place(&taken, field_item(counters, i), NOBODY);
    }
}
