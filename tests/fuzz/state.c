// A damaged saved game. It may be refused, or freeze, or play on, but it must not take the server down.
// An input is a state, with the number of its `tour_game` and the `next` command that was given in it.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/front.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/tour.h"

#include <stdlib.h>

static LoadedScenario *scenarios[TOUR_GAMES];

static void sow_state(int game, Sitting *sitting, Happening next, Rng *rng) {
    (void)rng;
    if (scenarios[game] == NULL) {
        scenarios[game] = loaded_scenario_hold(sitting->game->loaded);
    }
    char *text = fragments_join(sitting->game->now->state);
    json_t *state = json_loads(text, 0, NULL);
    free(text);
    wire_set_int(state, "tour_game", game);
    json_object_set_new(state, "next", json_pack("[i O?]", next.seat, next.command));
    sow_json(state);
}

static void sow(void) {
    tour_play(sow_state);
}

static void play_on(Game *game, const json_t *next) {
    Step *refresh = game_refresh(game);
    if (refresh != NULL) {
        game_advance(game, refresh);
        step_free(refresh);
    }
    const json_t *command = json_array_get(next, 1);
    FOR_HOLDERS (holder, game_seating(game)) {
        if (holder == json_integer_value(json_array_get(next, 0)) && json_is_object(command)) {
            step_free(game_command(game, holder, command, &(Refusal){0}));
        }
    }
    step_free(game_time_out(game, EVERY_SEAT, &(Refusal){0}));
    game_next_battle(game, 0, &(Summons){0});
}

static void feed(const char *bytes, size_t size) {
    char *state = strndup(bytes, size);
    json_t *json = json_loads(state, 0, NULL);
    json_t *views[VIEWERS];
    json_t *blank = json_object();
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        views[viewer] = blank;
    }
    Refusal refusal = {0};
    LoadedScenario *loaded = scenarios[(unsigned)lookup_int(json, "tour_game") % TOUR_GAMES];
    Game *game = game_load(loaded, &(Digest){{1}}, state, views, &refusal);
    insist_on_one(game, &refusal);
    if (game != NULL) {
        play_on(game, json_object_get(json, "next"));
    }
    game_free(game);
    json_decref(blank);
    json_decref(json);
    free(state);
}

const Target STATE_TARGET = {"state", sow, feed};
