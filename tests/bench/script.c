#include "tests/bench/script.h"

#include "protocol/lookup.h"
#include "tests/support/sitting.h"
#include "tests/support/sixteen.h"

#include <err.h>
#include <stdlib.h>

enum { CAMPAIGN_ORDERS = 100, OPEN_MOVES = 100 };

static void keep(void *context, Step *step) {
    Script *script = context;
    script->steps =
        (Step **)memory_resized((void *)script->steps, (size_t)(script->step_count + 1) * sizeof(Step *));
    script->steps[script->step_count++] = step;
}

static const Step *take(Script *script, Game *game, Step *step, const Refusal *refusal) {
    if (step == NULL) {
        errx(EXIT_FAILURE, "The game cannot go on: %s", refusal->message);
    }
    game_advance(game, step);
    keep(script, step);
    return step;
}

static void give(Script *script, Game *game, Seat seat, json_t *command) {
    Refusal refusal = {0};
    const Step *step = take(script, game, game_command(game, seat, command, &refusal), &refusal);
    int told = 0;
    FOR_HOLDERS (holder, game_seating(game)) {
        told += step->frames[holder].text != NULL;
    }
    json_array_append_new(script->commands,
                          json_pack("{si so si}", "seat", seat, "command", command, "told", told));
}

static void play_battle(Script *script, Sitting *sitting) {
    script->opening = script->step_count;
    while (!game_is_over(sitting->game)) {
        Seat seat = sitting_asked(sitting, 0);
        give(script, sitting->game, seat, sitting_decide(sitting, seat));
    }
}

// Only moves, since the open table's other commands cost less. All sides move at once, so none need end a
// turn.
static void play_open_table(Script *script, Sitting *sitting) {
    script->opening = script->step_count;
    for (int moves = 0; moves < OPEN_MOVES;) {
        Seat seat = sitting_asked(sitting, moves);
        json_t *command = sitting_decide(sitting, seat);
        if (lookup_is(command, "verb", "move")) {
            give(script, sitting->game, seat, command);
            moves++;
        } else {
            json_decref(command);
        }
    }
}

static void play_campaign(Script *script, Game *game, int day) {
    sixteen_play_keeping(game, day, (StepKeeper){keep, script});
    script->opening = script->step_count;
    for (int i = 0; i < CAMPAIGN_ORDERS; i++) {
        Seat seat = 0;
        json_t *order = sixteen_order(game, i, &seat);
        Outlook outlook = game_outlook(game, seat);
        if (ruleset_check(game_ruleset(game), outlook, order, &(CheckedCommand){0}, &(Refusal){0})) {
            give(script, game, seat, order);
        } else {
            json_decref(order); // its force has been wiped out
        }
    }
}

Script script_play(const json_t *scenario, int day, uint64_t seed) {
    Rng rng = rng_seeded(seed);
    Script script = {.commands = json_array()};
    for (int i = 0; i < DIGEST_SIZE; i++) {
        script.dice_key.bytes[i] = (uint8_t)rng_next(&rng);
    }
    Game *game = game_create(scenario, &script.dice_key, &(Refusal){0});
    Sitting sitting = {.game = game};
    Refusal refusal = {0};
    take(&script, game, game_open(game, (Pace){0}), &refusal);
    FOR_HOLDERS (seat, game_seating(game)) {
        take(&script, game, game_seat(game, seat, &(Player){.name = game_role(game, seat)}, &refusal),
             &refusal);
    }
    FOR_SEATS (seat, game_seating(game)) {
        sitting_seat_bot(&sitting, seat, BOT_KEEN, rng_next(&rng));
    }
    if (game_is_campaign(game)) {
        play_campaign(&script, game, day);
    } else if (lookup_is(scenario, "ruleset", "open")) {
        play_open_table(&script, &sitting);
    } else {
        play_battle(&script, &sitting);
    }
    sitting_close(&sitting);
    return script;
}

void script_free(Script *script) {
    for (int i = 0; i < script->step_count; i++) {
        step_free(script->steps[i]);
    }
    free((void *)script->steps);
    json_decref(script->commands);
}
