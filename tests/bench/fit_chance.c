// Usage: fit-chance GAMES SEED SCENARIO...
// Fits a ruleset's chance of winning to so many games of each scenario, between keen bots and experts who do
// not search. It prints the weights for the ruleset's measures.c, and then how the weights that are built in
// now fare on the same games. Run it again with another seed to see how well the new ones are calibrated.
#include "common/argument.h"
#include "protocol/lookup.h"
#include "server/computer/chance.h"
#include "server/scenarios/scenario.h"
#include "server/simulate/simulate.h"
#include "tests/bench/equations.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>

enum { SAMPLED_ONE_IN = 6, POSITIONS_MAX = 1 << 20, NEWTON_STEPS = 30, BANDS = 10 };

// It keeps a measure that is rare, or nearly the same as another, from getting a wild weight.
static const double RIDGE = 3;

// TD(lambda): a position is fitted to a blend of the forecasts that follow it and the result. That leaves out
// much of the later luck, so far fewer games are needed.
static const double LAMBDA = 0.8;

typedef struct {
    float measures[MEASURES_MAX];
    float forecast; // by the weights that are built in
    float result;   // for the first side
    bool is_last;   // of its game
} Position;

typedef struct {
    Fixture fixture;
    Rng rng;
    Position *positions;
    int count;
} Study;

static void take_position(void *context, const Truth *truth) {
    Study *study = context;
    const Fixture *fixture = &study->fixture;
    if (rng_below(&study->rng, SAMPLED_ONE_IN) > 0 || study->count == POSITIONS_MAX ||
        ruleset_status(fixture->ruleset, truth).phase != PHASE_PLAY) {
        return;
    }
    Position *position = &study->positions[study->count++];
    double measures[MEASURES_MAX];
    chance_measure(fixture->ruleset, fixture->scenario, truth, measures);
    for (int i = 0; i < MEASURES_MAX; i++) {
        position->measures[i] = (float)measures[i];
    }
    position->forecast = (float)chance_of_winning(fixture->ruleset, fixture->scenario, truth, 0);
}

static void play_game(Study *study, const Setting *setting, int game) {
    for (int side = 0; side < SIDES; side++) {
        study->fixture.entrants[side] = (Entrant){game >> side & 1 ? BOT_EXPERT : BOT_KEEN, .is_quick = true};
    }
    int first = study->count;
    Result result = match_play(&study->fixture, setting, rng_next(&study->rng));
    study->count = result.finished ? study->count : first;
    for (int i = first; i < study->count; i++) {
        study->positions[i].result = result.winner == NO_WINNER ? 0.5F : (float)(result.winner == 0);
        study->positions[i].is_last = i == study->count - 1;
    }
}

static void play_scenario(Study *study, const char *name, int games) {
    Refusal refusal = {0};
    json_t *stock = scenario_stock(name, &refusal);
    json_t *scenario = stock != NULL ? scenario_resolve(stock, NULL, &refusal) : NULL;
    if (scenario == NULL) {
        errx(EXIT_FAILURE, "%s: %s", name, refusal.message);
    }
    const Ruleset *ruleset = ruleset_named(lookup_text(scenario, "ruleset"));
    if (chance_model_of(ruleset) == NULL ||
        (study->fixture.ruleset != NULL && study->fixture.ruleset != ruleset)) {
        errx(EXIT_FAILURE, "%s: the scenarios must be battles of one ruleset that has measures.", name);
    }
    study->fixture = (Fixture){ruleset, scenario, .command_limit = SIMULATE_COMMAND_LIMIT,
                               .listener = {.context = study, .sees_step = take_position}};
    Setting *setting = ruleset->read_setting(field_root(scenario, &refusal));
    for (int game = 0; game < games; game++) {
        play_game(study, setting, game);
    }
    ruleset->free_setting(setting);
    json_decref(scenario);
    json_decref(stock);
}

static void newton_step(const Study *study, int count, double *weights) {
    double rows[MEASURES_MAX * (MEASURES_MAX + 1)] = {0};
    double target = 0;
    for (int index = study->count - 1; index >= 0; index--) {
        const Position *each = &study->positions[index];
        double lead = 0;
        for (int i = 0; i < count; i++) {
            lead += weights[i] * each->measures[i];
        }
        target = each->is_last ? each->result : target;
        double chance = 1 / (1 + exp(-lead));
        for (int i = 0; i < count; i++) {
            equation(rows, count, i)[count] += (target - chance) * each->measures[i];
            for (int j = 0; j < count; j++) {
                equation(rows, count, i)[j] += chance * (1 - chance) * each->measures[i] * each->measures[j];
            }
        }
        target = LAMBDA * target + (1 - LAMBDA) * chance;
    }
    for (int i = 0; i < count; i++) {
        equation(rows, count, i)[i] += RIDGE;
        equation(rows, count, i)[count] -= RIDGE * weights[i];
    }
    equations_solve(rows, count);
    for (int i = 0; i < count; i++) {
        weights[i] += equation(rows, count, i)[count];
    }
}

static void print_weights(const Study *study) {
    int count = chance_model_of(study->fixture.ruleset)->count;
    double weights[MEASURES_MAX] = {0};
    for (int step = 0; step < NEWTON_STEPS; step++) {
        newton_step(study, count, weights);
    }
    printf("static const double WEIGHTS[MEASURES] = {");
    for (int i = 0; i < count; i++) {
        printf("%.3f%s", weights[i], i + 1 < count ? ", " : "};\n");
    }
}

static void print_calibration(const Study *study) {
    struct {
        int count;
        double forecast;
        double result;
    } bands[BANDS] = {{0}};
    double squares = 0;
    for (const Position *each = study->positions; each < study->positions + study->count; each++) {
        int band = int_min((int)(each->forecast * BANDS), BANDS - 1);
        bands[band].count++;
        bands[band].forecast += each->forecast;
        bands[band].result += each->result;
        squares += (each->forecast - each->result) * (each->forecast - each->result);
    }
    printf("Built in: Brier score %.4f over %d positions\nForecast  Result  Positions\n",
           squares / study->count, study->count);
    for (int i = 0; i < BANDS; i++) {
        if (bands[i].count > 0) {
            printf("%7.1f%% %6.1f%% %10d\n", 100 * bands[i].forecast / bands[i].count,
                   100 * bands[i].result / bands[i].count, bands[i].count);
        }
    }
}

int main(int argc, char **argv) {
    if (argc < 4) {
        errx(EXIT_FAILURE, "Usage: fit-chance GAMES SEED SCENARIO...");
    }
    Refusal refusal = {0};
    int games = argument_int("GAMES", argv[1], 1, SIMULATE_GAMES_MAX, &refusal);
    int seed = argument_int("SEED", argv[2], 0, INT32_MAX, &refusal);
    if (refused(&refusal)) {
        errx(EXIT_FAILURE, "%s", refusal.message);
    }
    Study study = {.rng = rng_seeded((uint64_t)seed),
                   .positions = memory_zeroed(POSITIONS_MAX, sizeof(Position))};
    for (int i = 3; i < argc; i++) {
        play_scenario(&study, argv[i], games);
    }
    print_weights(&study);
    print_calibration(&study);
    free(study.positions);
    return EXIT_SUCCESS;
}
