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

static void read_camp(Scene *scene, Seat seat, Field camp) {
    scene->sides[seat].camp = tracing_place(scene->ground, camp);
    Box box = scene_camp(scene, seat);
    if (!box_holds(scene->ground, box.low) || !box_holds(scene->ground, box.high)) {
        field_fault(camp, "is the middle of a square camp, which must lie wholly on the table.");
    } else if (seat > 0 && boxes_touch(box, scene_camp(scene, 0))) {
        field_fault(camp, "touches the other side's camp.");
    }
    field_pin(camp, scene->sides[seat].camp);
}

static void read_camps(Scene *scene, Field sides) {
    for (Seat seat = 0; seat < SIDES; seat++) {
        scene->camps_fixed |= field_present(field_at(field_item(sides, seat), "camp"));
    }
    for (Seat seat = 0; seat < SIDES && scene->camps_fixed; seat++) {
        Field camp = field_at(field_item(sides, seat), "camp");
        if (field_present(camp)) {
            read_camp(scene, seat, camp);
        } else {
            field_fault(camp, "is missing: give both camps, or neither.");
        }
    }
}

// A camp is its own side's to fill, so nothing else may start in it. A counter's `owner` is NOBODY.
static Point take_place(Taken *taken, Field place, Seat owner) {
    const Scene *scene = taken->scene;
    Point at = tracing_place(scene->ground, place);
    if (!scene->camps_fixed) {
        field_fault(place, "can be fixed only if each side has its \"camp\".");
    }
    for (Seat seat = 0; seat < SIDES; seat++) {
        if (seat != owner &&
            point_closer(at, box_nearest(scene_camp(scene, seat), at), scene->rules.setup.base)) {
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

static void read_side_places(Taken *taken, Seat seat, Field entry) {
    Party *side = &taken->scene->sides[seat];
    Profile *men = &taken->scene->men[seat == 0 ? 0 : taken->scene->sides[0].men];
    for (int i = 0; i < side->men; i++) {
        Field at = field_at(field_item(field_at(entry, "men"), i), "at");
        men[i].starts_revealed = field_present(at);
        men[i].start = men[i].starts_revealed ? take_place(taken, at, seat) : (Point){0, 0};
        side->hidden_men += !men[i].starts_revealed;
    }
    for (int i = 0; side->horses_fixed && i < side->horses; i++) {
        side->horse_places[i] = take_place(taken, field_item(field_at(entry, "horses"), i), seat);
    }
}

void staging_read_places(Scene *scene, Field file) {
    Taken taken = {.scene = scene};
    read_camps(scene, field_at(file, "sides"));
    for (Seat seat = 0; seat < SIDES; seat++) {
        read_side_places(&taken, seat, field_item(field_at(file, "sides"), seat));
    }
    Field counters = field_at(file, "counters");
    scene->fixed_counter_count = field_list(counters, 0, SIDES * scene->rules.setup.counters);
    for (int i = 0; i < scene->fixed_counter_count; i++) {
        scene->fixed_counters[i] = take_place(&taken, field_item(counters, i), NOBODY);
    }
}
