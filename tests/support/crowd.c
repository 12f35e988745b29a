#include "tests/support/crowd.h"

#include "common/rng.h"
#include "protocol/wire.h"
#include "server/rules/seat.h"

#include <math.h>

enum { WIDTH = 144, DEPTH = 96, ROOM = 4, HUTS = 100, AREAS = 60 };

static json_t *add_ground(json_t *scenario, const char *kind, const char *key) {
    json_t *feature = wire_append(scenario, "terrain");
    wire_set_text(feature, "kind", kind);
    return wire_list(feature, key);
}

static void add_corner(json_t *corners, double x, double y) {
    json_array_append_new(corners, json_pack("[ff]", x, y));
}

static void add_rooms(json_t *scenario, Rng *rng) {
    for (int added = 0; added < CROWD_WALLS; added++) {
        bool runs_east = added % 2 == 0;
        double x = rng_below(rng, WIDTH / ROOM) * ROOM + (runs_east ? rng_below(rng, 2) * ROOM / 2.0 : 0);
        double y = rng_below(rng, DEPTH / ROOM) * ROOM + (runs_east ? 0 : rng_below(rng, 2) * ROOM / 2.0);
        json_t *line = add_ground(scenario, added % 20 < 2 ? "door" : "wall", "line");
        add_corner(line, x, y);
        add_corner(line, x + (runs_east ? ROOM / 2.0 : 0), y + (runs_east ? 0 : ROOM / 2.0));
    }
}

static void add_ring(json_t *corners, Rng *rng, double radius, int count, int parts) {
    int x = rng_between(rng, 6, WIDTH - 6);
    int y = rng_between(rng, 6, DEPTH - 6);
    for (int i = 0; i < count; i++) {
        add_corner(corners, x + radius * cos(2 * M_PI * i / parts), y + radius * sin(2 * M_PI * i / parts));
    }
}

static void add_country(json_t *scenario, Rng *rng) {
    for (int i = 0; i < HUTS; i++) {
        add_ring(add_ground(scenario, "wall", "line"), rng, 1.5, CROWD_WALLS / HUTS + 1,
                 CROWD_WALLS / HUTS + 3);
    }
    for (int i = 0; i < AREAS; i++) {
        add_ring(add_ground(scenario, i % 3 == 0 ? "hill" : "woods", "outline"), rng, rng_between(rng, 2, 5),
                 12, 12);
    }
}

static void add_pieces(json_t *scenario, Rng *rng) {
    static const char *const KINDS[] = {"infantry", "infantry", "cavalry", "scouts", "artillery"};
    for (int side = 0; side < SIDES_MAX; side++) {
        json_t *entry = wire_append(scenario, "sides");
        wire_set_format(entry, "role", "side%d", side + 1);
        wire_set_format(entry, "name", "Side %d", side + 1);
        for (int i = side; i < CROWD_PIECES; i += SIDES_MAX) {
            double x = rng_below(rng, WIDTH) + 0.5;
            json_array_append_new(wire_list(entry, "pieces"),
                                  json_pack("{ss ss s[ff] s[{ss si}]}", "kind", KINDS[i % COUNT_OF(KINDS)],
                                            "name", phrase("Piece %d", i + 1).text, "at", x,
                                            rng_below(rng, DEPTH) + 0.5, "numbers", "label", "Strength",
                                            "value", 4));
        }
    }
}

json_t *scenario_crowd(bool in_the_open) {
    Rng rng = rng_seeded(1);
    json_t *scenario = json_pack("{si ss ss ss s{si si} s{sb ss}}", "format", 1, "name", "crowd", "ruleset",
                                 "open", "title", "A crowd", "table", "width", WIDTH, "depth", DEPTH,
                                 "options", "deployment", false, "play", "free");
    (in_the_open ? add_country : add_rooms)(scenario, &rng);
    add_pieces(scenario, &rng);
    return scenario;
}
