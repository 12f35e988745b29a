#include "tests/support/sixteen.h"

#include "common/rng.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/front.h"
#include "tests/support/sitting.h"

#include <err.h>
#include <stdlib.h>

// The places stand in a square, with a route from each to the next across and the next down.
enum { ACROSS = 8, PLACES = ACROSS * ACROSS, INCHES_APART = 6, FORCES = 3, ENCLOSURES = 3 };

static Phrase place_id(int place) {
    return phrase("p%d", place);
}

static void add_route(json_t *file, int from, int to) {
    json_array_append_new(wire_list(file, "routes"),
                          json_pack("{ss ss ss si}", "from", place_id(from).text, "to", place_id(to).text,
                                    "kind", from % 3 == 0 ? "track" : "road", "hours", 5 + to % 4));
}

static void add_place(json_t *file, int place) {
    json_array_append_new(wire_list(file, "places"),
                          json_pack("{ss ss ss s[ii] si}", "id", place_id(place).text, "name",
                                    phrase("Place %d", place).text, "kind", "settlement", "at",
                                    (place % ACROSS + 1) * INCHES_APART, (place / ACROSS + 1) * INCHES_APART,
                                    "points", 1));
    if (place % ACROSS + 1 < ACROSS) {
        add_route(file, place, place + 1);
    }
    if (place + ACROSS < PLACES) {
        add_route(file, place, place + ACROSS);
    }
}

// One side starts in the north and the other in the south.
static void add_commander(json_t *file, Seat seat) {
    bool northern = seat < SEATS_MAX / 2;
    json_t *commander = wire_append(file, "commanders");
    wire_set_format(commander, "role", "c%d", seat);
    wire_set_format(commander, "name", "Commander %d", seat);
    wire_set_text(commander, "side", northern ? "north" : "south");
    for (int i = 0; i < FORCES; i++) {
        int row = northern ? i : ACROSS - 1 - i;
        json_t *force = wire_append(commander, "forces");
        wire_set_format(force, "name", "Column %d", i + 1);
        wire_set_text(force, "at", place_id(row * ACROSS + seat % ACROSS).text);
        json_object_set_new(force, "units",
                            json_quoted("[{'name': 'Rifles', 'type': 'loose_order', 'stands': 8},"
                                        " {'name': 'Horse', 'type': 'mounted', 'stands': 2}]"));
    }
}

json_t *scenario_sixteen(void) {
    json_t *file = json_quoted(
        "{'format': 1, 'name': 'sixteen', 'ruleset': 'campaign', 'title': 'Sixteen commanders', 'turns': 60,"
        " 'table': {'width': 54, 'depth': 54}, 'options': {'battles': 'bots'},"
        " 'sides': [{'role': 'north', 'name': 'North'}, {'role': 'south', 'name': 'South'}]}");
    for (int place = 0; place < PLACES; place++) {
        add_place(file, place);
    }
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        add_commander(file, seat);
    }
    return file;
}

typedef struct {
    Game *game;
    StepKeeper keeper;
} Run;

static void advance(Run run, Step *step, const Refusal *refusal) {
    if (step == NULL) {
        errx(EXIT_FAILURE, "The campaign of sixteen cannot go on: %s", refusal->message);
    }
    game_advance(run.game, step);
    if (run.keeper.keep != NULL) {
        run.keeper.keep(run.keeper.context, step);
    } else {
        step_free(step);
    }
}

static void give(Run run, Seat seat, json_t *command) {
    Refusal refusal = {0};
    advance(run, game_command(run.game, seat, command, &refusal), &refusal);
    json_decref(command);
}

static json_t *shown_to(const Game *game, Seat viewer, const char *key) {
    return json_object_get(json_object_get(game_view(game, viewer), "campaign"), key);
}

// To a place where the force is not.
static json_t *march(const Game *game, Seat seat, int force, int place) {
    Phrase handle = phrase("f%d", force + 1);
    const json_t *where =
        json_object_get(json_object_get(shown_to(game, seat, "forces"), handle.text), "where");
    bool there = lookup_is(where, "site", place_id(place).text);
    return json_pack("{ss ss ss}", "verb", "march", "piece", handle.text, "to",
                     place_id((place + there) % PLACES).text);
}

json_t *sixteen_order(const Game *game, int index, Seat *seat) {
    Rng rng = rng_seeded((uint64_t)index);
    *seat = index % SEATS_MAX;
    return march(game, *seat, index / SEATS_MAX % FORCES, rng_below(&rng, PLACES));
}

static json_t *letter(const Game *game, Seat seat) {
    json_t *enclosed = json_array();
    const char *handle = NULL;
    json_t *sighting = NULL;
    json_object_foreach(shown_to(game, seat, "sightings"), handle, sighting) {
        if (json_array_size(enclosed) < ENCLOSURES) {
            json_array_append_new(enclosed, json_string(handle));
        }
    }
    return json_pack("{ss ss ss so}", "verb", "letter", "to", game_role(game, seat ^ 1), "text",
                     "I march at dawn, and enclose what we have seen.", "enclose", enclosed);
}

// The loser's first unit loses a stand in every other battle, so that no force is wiped out.
static void settle_battles(Run run) {
    const Game *game = run.game;
    Summons summons;
    while (game_next_battle(game, 0, &summons)) {
        BattleResult result = {.winner = summons.seed % SIDES};
        result.losses[seat_opponent(result.winner)][0] = summons.battle % 2;
        Refusal refusal = {0};
        advance(run, game_battle_settled(game, summons.battle, &result, &refusal), &refusal);
    }
}

static void play_day(Run run, int day) {
    const Game *game = run.game;
    Seat seat = 0;
    for (int i = 0; i < SEATS_MAX * FORCES; i++) {
        json_t *order = sixteen_order(game, day * SEATS_MAX * FORCES + i, &seat);
        give(run, seat, order);
    }
    for (seat = 0; seat < SEATS_MAX; seat++) {
        give(run, seat, letter(game, seat));
        give(run, seat, json_quoted("{'verb': 'ready'}"));
        settle_battles(run);
    }
    if (game_seating(game).umpired) {
        give(run, UMPIRE, json_quoted("{'verb': 'publish', 'reason': 'The day is done'}"));
    }
}

void sixteen_play_until(Game *game, int day) {
    sixteen_play_keeping(game, day, (StepKeeper){0});
}

void sixteen_play_keeping(Game *game, int day, StepKeeper keeper) {
    for (int today = (int)json_integer_value(shown_to(game, SPECTATORS, "turn")); today < day; today++) {
        play_day((Run){game, keeper}, today);
    }
}
