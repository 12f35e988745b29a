// Usage: bench-playout SCENARIO
// Prints the steps a second of games played by picking legal actions at random, as a search would.
#include "common/effort.h"
#include "server/rules/seeded_dice.h"
#include "tests/support/sitting.h"

#include <err.h>
#include <stdlib.h>

enum { STEPS_A_GAME = 400, MICROSECONDS = 2000 * MILLISECOND };

static bool take_step(const Ruleset *ruleset, Truth *truth, Rng *rng, Dice *dice) {
    GameStatus status = ruleset_status(ruleset, truth);
    AnyCommand command;
    CheckedCommand checked;
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        if (status.awaited[seat] &&
            ruleset->legal_actions(ruleset->outlook(truth, seat), rng, &command, 1) > 0 &&
            ruleset->check(ruleset->outlook(truth, seat), &command, &checked, UNHEARD)) {
            ruleset->apply(truth, seat, &checked, dice, NULL);
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        errx(EXIT_FAILURE, "Usage: bench-playout SCENARIO");
    }
    json_t *scenario = scenario_patched(argv[1], "{'options': {'quick_start': true}}");
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_RANDOM);
    const Ruleset *ruleset = game_ruleset(sitting.game);
    Rng rng = rng_seeded(1);
    double steps = 0;
    Microseconds began = effort_so_far();
    while (effort_so_far() - began < MICROSECONDS) {
        Truth *truth = ruleset->sample(sitting.game->setting, game_outlook(sitting.game, 0), &rng);
        SeededDice dice = seeded_dice(&rng, game_seating(sitting.game).seats);
        for (int i = 0; i < STEPS_A_GAME && take_step(ruleset, truth, &rng, &dice.dice); i++) {
            steps++;
        }
        ruleset->destroy(truth);
    }
    printf("%.0f\n", steps * 1e6 / (double)(effort_so_far() - began));
    sitting_close(&sitting);
    json_decref(scenario);
}
