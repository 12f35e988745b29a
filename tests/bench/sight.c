// Asks Kohu and GEOS's prepared geometries for the same lines of sight on Te Ngutu's map, and prints each
// one's tests a second as JSON. GEOS is asked the plain question, whether a feature that holds neither end
// meets the line, and has an STRtree to find the features. What holds each end is worked out beforehand.
#include "server/rules/tupara/known/sight.h"
#include "common/rng.h"
#include "server/rules/tupara/tupara.h"
#include "tests/support/sitting.h"

#include <geos_c.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SITES = 400, ROUNDS = 3, TREE_WIDTH = 10 };

typedef struct {
    int feature;
    GEOSGeometry *shape;
    const GEOSPreparedGeometry *prepared;
} Screen;

typedef struct {
    const Board *board;
    Site sites[SITES];
    Screen screens[FEATURES_MAX];
    GEOSSTRtree *tree;
} Map;

typedef struct {
    const Site *ends[2];
    GEOSGeometry *line;
    bool blocked;
} Look;

static GEOSCoordSequence *sequence_of(Chain chain, bool closed) {
    GEOSCoordSequence *sequence = GEOSCoordSeq_create(chain.count + closed, 2);
    for (int i = 0; i < chain.count + closed; i++) {
        GEOSCoordSeq_setXY(sequence, i, chain.points[i % chain.count].x, chain.points[i % chain.count].y);
    }
    return sequence;
}

static void prepare_screens(Map *map) {
    map->tree = GEOSSTRtree_create(TREE_WIDTH);
    for (int i = 0; i < map->board->ground->terrain.feature_count; i++) {
        const Feature *feature = &map->board->ground->terrain.features[i];
        if (!feature->rules.blocks_sight) {
            continue;
        }
        GEOSCoordSequence *corners = sequence_of(shape_chain(&feature->shape), feature->shape.closed);
        GEOSGeometry *shape = feature->shape.closed
                                  ? GEOSGeom_createPolygon(GEOSGeom_createLinearRing(corners), NULL, 0)
                                  : GEOSGeom_createLineString(corners);
        map->screens[i] = (Screen){i, shape, GEOSPrepare(shape)};
        GEOSSTRtree_insert(map->tree, shape, &map->screens[i]);
    }
}

static void try_screen(void *item, void *context) {
    const Screen *screen = item;
    Look *look = context;
    look->blocked = look->blocked || (!features_hold(&look->ends[0]->within, screen->feature) &&
                                      !features_hold(&look->ends[1]->within, screen->feature) &&
                                      GEOSPreparedIntersects(screen->prepared, look->line));
}

static bool geos_sees(const Map *map, const Site *a, const Site *b) {
    Look look = {
        {a, b}, GEOSGeom_createLineString(sequence_of((Chain){(Point[]){a->eye, b->eye}, 2}, false)), false};
    GEOSSTRtree_query(map->tree, look.line, try_screen, &look);
    GEOSGeom_destroy(look.line);
    return !look.blocked;
}

static bool kohu_sees(const Map *map, const Site *a, const Site *b) {
    return sight_is_clear(map->board, a, b);
}

// Every pair of sites once. Returns the processor's seconds.
static double survey(const Map *map, bool (*sees)(const Map *, const Site *, const Site *), int *clear) {
    clock_t started = clock();
    *clear = 0;
    for (int a = 0; a < SITES; a++) {
        for (int b = 0; b < a; b++) {
            *clear += sees(map, &map->sites[a], &map->sites[b]);
        }
    }
    return (double)(clock() - started) / CLOCKS_PER_SEC;
}

int main(void) {
    static Map map;
    Setting *setting = TUPARA.read_setting(field_root(scenario_patched("te-ngutu", NULL), &(Refusal){0}));
    map.board = TUPARA.outlook(TUPARA.create(setting), SPECTATORS).board;
    Rng rng = rng_seeded(1);
    for (int i = 0; i < SITES; i++) {
        Point corner = map.board->ground->terrain.table.high;
        Point at = {rng_below(&rng, corner.x), 0};
        at.y = rng_below(&rng, corner.y);
        map.sites[i] = site_at(map.board->ground, at);
    }
    initGEOS(NULL, NULL);
    prepare_screens(&map);
    double seconds[2] = {0};
    int clear[2] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        seconds[0] += survey(&map, kohu_sees, &clear[0]);
        seconds[1] += survey(&map, geos_sees, &clear[1]);
    }
    const double lines = SITES * (SITES - 1) / 2.0;
    printf("{\"kohu\": %.0f, \"geos\": %.0f, \"kohu_clear\": %.3f, \"geos_clear\": %.3f}\n",
           ROUNDS * lines / seconds[0], ROUNDS * lines / seconds[1], clear[0] / lines, clear[1] / lines);
}
