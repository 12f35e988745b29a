#include "tests/bench/script.h"

#include "tests/support/sitting.h"

#include <err.h>
#include <stdlib.h>

static const Step *keep(Script *script, Game *game, Step *step) {
    if (step == NULL) {
        errx(EXIT_FAILURE, "The bots could not finish their game.");
    }
    game_advance(game, step);
    script->steps =
        (Step **)memory_resized((void *)script->steps, (size_t)(script->step_count + 1) * sizeof(Step *));
    script->steps[script->step_count++] = step;
    return step;
}

static void play_command(Script *script, Sitting *sitting) {
    Game *game = sitting->game;
    Seat seat = game_prompts(game, 0) ? 0 : 1;
    json_t *command = sitting_decide(sitting, seat);
    const Step *step = keep(script, game, game_command(game, seat, command, &(Refusal){0}));
    json_array_append_new(script->commands,
                          json_pack("{si so s[bb]}", "seat", seat, "command", command, "told",
                                    step->frames[0].text != NULL, step->frames[1].text != NULL));
}

Script script_play(const json_t *scenario, uint64_t seed) {
    Rng rng = rng_seeded(seed);
    Script script = {.commands = json_array()};
    for (int i = 0; i < DIGEST_SIZE; i++) {
        script.dice_key.bytes[i] = (uint8_t)rng_next(&rng);
    }
    Game *game = game_create(scenario, &script.dice_key, &(Refusal){0});
    keep(&script, game, game_open(game, (Pace){0}));
    Sitting sitting = {.game = game};
    FOR_SEATS (seat, BATTLE) {
        keep(&script, game,
             game_seat(game, seat, &(Player){.name = seat ? "Second" : "First"}, &(Refusal){0}));
        sitting_seat_bot(&sitting, seat, BOT_KEEN, rng_next(&rng));
    }
    script.opening = script.step_count;
    while (!game_is_over(game)) {
        play_command(&script, &sitting);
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
