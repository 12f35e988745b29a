#include "tests/support/sitting.h"

#include "common/rng.h"
#include "common/text.h"
#include "protocol/lookup.h"
#include "protocol/patch.h"
#include "protocol/wire.h"
#include "server/scenarios/players.h"
#include "server/scenarios/scenario.h"
#include "tests/support/crowd.h"
#include "tests/support/sixteen.h"
#include "tests/support/tenfold.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *must(void *made, const char *why_not) {
    if (made == NULL) {
        fprintf(stderr, "A test could not be set up: %s\n", why_not);
        abort();
    }
    return made;
}

json_t *json_quoted(const char *text) {
    if (text == NULL) {
        return NULL;
    }
    char *copy = text_copy(text);
    for (char *quote = strchr(copy, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *json = json_loads(copy, JSON_DECODE_ANY, NULL);
    free(copy);
    return must(json, text);
}

static json_t *scenario_named(const char *name) {
    Refusal refusal = {0};
    if (text_equal(name, "crowded-rooms") || text_equal(name, "crowded-country")) {
        return scenario_crowd(text_equal(name, "crowded-country"));
    }
    return text_equal(name, "tenfold")         ? scenario_tenfold()
           : text_equal(name, "tenfold-crete") ? scenario_tenfold_crete()
           : text_equal(name, "sixteen")       ? scenario_sixteen()
                                               : must(scenario_stock(name, &refusal), refusal.message);
}

json_t *scenario_patched(const char *stock, const char *patch) {
    Refusal refusal = {0};
    json_t *scenario = scenario_named(stock);
    json_t *changes = json_quoted(patch ? patch : "{}");
    patch_apply(scenario, changes);
    json_object_del(scenario, "umpire");
    json_object_del(scenario, "players");
    json_object_del(scenario, "by_post");
    json_t *resolved = must(scenario_resolve(scenario, NULL, &refusal), refusal.message);
    Field players = field_at(field_root(changes, &refusal), "players");
    must(scenario_set_players(resolved, players) ? resolved : NULL, refusal.message);
    wire_set_flag(resolved, "umpire", lookup_flag(changes, "umpire"));
    wire_set_flag(resolved, "by_post", lookup_flag(changes, "by_post"));
    json_decref(changes);
    json_decref(scenario);
    return resolved;
}

void sitting_seat_bot(Sitting *sitting, Seat seat, BotKind kind, uint64_t seed) {
    sitting->bots[seat] = computer_create(sitting->game->loaded->ruleset, kind, seed);
}

static void commit_and_free(Sitting *sitting, Step *step, const char *why_not) {
    sitting_commit(sitting, must(step, why_not));
    step_free(step);
}

Sitting sitting_open(const json_t *scenario, const Ruleset *ruleset, uint64_t seed, BotKind bots) {
    Rng rng = rng_seeded(seed);
    Digest key;
    for (int i = 0; i < DIGEST_SIZE; i++) {
        key.bytes[i] = (uint8_t)rng_next(&rng);
    }
    Refusal refusal = {0};
    json_t *played = json_copy((json_t *)scenario);
    json_object_del(played, "by_post");
    Sitting sitting = {.game = must(game_create(played, &key, &refusal), refusal.message)};
    json_decref(played);
    if (ruleset != NULL) {
        sitting.game->now->ruleset = ruleset;
    }
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        sitting.held[viewer] = json_object();
    }
    commit_and_free(
        &sitting,
        game_open(sitting.game, (Pace){.seconds = 300, .by_post = lookup_flag(scenario, "by_post")}),
        "a new game has no first frame");
    FOR_SEATS (seat, game_seating(sitting.game)) {
        Player player = {.name = seat == 0 ? "First" : seat == 1 ? "Second" : "Another"};
        commit_and_free(&sitting, game_seat(sitting.game, seat, &player, &refusal), refusal.message);
        sitting_seat_bot(&sitting, seat, bots, rng_next(&rng));
    }
    return sitting;
}

Sitting sitting_reloaded(const Sitting *sitting) {
    const Game *game = sitting->game;
    Sitting reloaded = {0};
    json_t *views[VIEWERS] = {0};
    FOR_VIEWERS (viewer, game_seating(game)) {
        reloaded.held[viewer] = json_incref(sitting->held[viewer]);
        views[viewer] = game_view(game, viewer);
    }
    char *state = snapshot_save(game->now);
    Refusal refusal = {0};
    reloaded.game = must(game_load(game->loaded, &game->dice_key, state, views, &refusal), refusal.message);
    reloaded.game->now->ruleset = game->now->ruleset;
    free(state);
    FOR_SEATS (seat, game_seating(game)) {
        if (game->now->checkpoints[seat] != NULL) {
            char *checkpoint = fragments_join(game->now->checkpoints[seat]);
            game_load_checkpoint(reloaded.game, seat, checkpoint);
            free(checkpoint);
        }
        sitting_seat_bot(&reloaded, seat, BOT_RANDOM, (uint64_t)game_revision(game) + (uint64_t)seat);
    }
    return reloaded;
}

void sitting_close(Sitting *sitting) {
    FOR_SEATS (seat, game_seating(sitting->game)) {
        computer_free(sitting->bots[seat]);
    }
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        json_decref(sitting->held[viewer]);
    }
    game_free(sitting->game);
}

Seat sitting_asked(const Sitting *sitting, int turn) {
    int seats = game_seating(sitting->game).seats;
    for (int i = 0; i < seats; i++) {
        Seat seat = (turn + i) % seats;
        if (game_prompts(sitting->game, seat)) {
            return seat;
        }
    }
    return NO_SEAT;
}

Seat sitting_neighbour(const Game *game, Seat seat) {
    return (seat + 1) % game_seating(game).seats;
}

json_t *sitting_decide(Sitting *sitting, Seat seat) {
    return computer_command(sitting->bots[seat], game_outlook(sitting->game, seat));
}

// A reloaded sitting shares its held views, so what a patch will change is copied first.
static json_t *unshared(json_t *object, json_t *patch) {
    json_t *own = object->refcount > 1 ? json_copy(object) : json_incref(object);
    const char *key = NULL;
    json_t *change = NULL;
    json_object_foreach(patch, key, change) {
        if (json_is_object(change) && json_is_object(json_object_get(own, key))) {
            json_object_set_new(own, key, unshared(json_object_get(own, key), change));
        }
    }
    return own;
}

void sitting_commit(Sitting *sitting, Step *step) {
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        if (step->frames[viewer].text != NULL) {
            json_t *frame = must(json_loads(step->frames[viewer].text, 0, NULL), "a frame is not JSON");
            json_t *held = unshared(sitting->held[viewer], json_object_get(frame, "patch"));
            patch_apply(held, json_object_get(frame, "patch"));
            json_decref(sitting->held[viewer]);
            sitting->held[viewer] = held;
            json_decref(frame);
        }
    }
    game_advance(sitting->game, step);
}
