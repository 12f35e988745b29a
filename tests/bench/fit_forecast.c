// Usage: fit-forecast BATCHES SEED
// Refits the factors of the expert's forecast in Fight in the Fog to its own games against the keen bot, 400
// to a batch, starting from those that are built in. It prints server/computer/skirmish/factors.c. The expert
// then plays differently, so after a large change build it and fit again.
#include "common/argument.h"
#include "server/computer/skirmish/forecast.h"
#include "server/rules/skirmish/known/victory.h"
#include "server/rules/skirmish/secret/secrets.h"
#include "tests/bench/equations.h"
#include "tests/unit/clients/tapapa.h"

#include <err.h>
#include <stdlib.h>

enum { GAMES_A_BATCH = 400, SAMPLES_MAX = 1 << 13, UNKNOWNS = TRAITS * THREATS, CURVED_ONE_IN = 7 };

// TD(lambda): a forecast is fitted to a blend of the same man's later ones and his fate.
static const double LAMBDA = 0.7;

static const double RIDGE = 0.3;  // draws toward 1 the factors that the games say little about
static const double DAMPING = 20; // and keeps them from jumping
static const double STEP = 0.6;   // of a Gauss-Newton step, since one batch is noisy

// One man's forecast at one moment.
typedef struct {
    int man;
    Whose side;
    double chance;
    float slopes[TRAITS][THREATS]; // of the logarithm of his odds, by each factor's
} Sample;

typedef struct {
    Factors factors;
    Seat expert;
    const Notes *notes; // the expert's
    int cards_turned;
    int count;
    Sample samples[SAMPLES_MAX];
    double equations[BOTH][UNKNOWNS * (UNKNOWNS + 1)];
    double squares;
    int forecasts;
} Study;

static Study study;

static bool decide_in_view(void *notes, Outlook outlook, const Manner *manner, Rng *rng,
                           AnyCommand *command) {
    study.notes = notes;
    return SKIRMISH_STRATEGY.decide(notes, outlook, manner, rng, command);
}

static void find_slopes(const Forecast *forecast, int index, Sample *sample) {
    Whose side = sample->side;
    const Subject *quarry = &forecast->subjects[index];
    float odds = forecast->odds[side][index];
    for (Trait trait = 0; trait < QUARRY_TRAITS; trait++) {
        sample->slopes[trait][MISCHANCE] =
            quarry->traits[side][trait] * quarry->as_quarry[side][MISCHANCE] / odds;
    }
    for (int i = 0; i < forecast->hunter_count; i++) {
        const Subject *hunter = &forecast->subjects[forecast->hunters[i]];
        for (Trait trait = 0; trait < TRAITS && hunter->prey == side; trait++) {
            float value = (trait < QUARRY_TRAITS ? quarry : hunter)->traits[side][trait];
            for (int threat = 0; threat < THREATS; threat++) {
                sample->slopes[trait][threat] += value * forecast->hunts[i][index].threats[threat] / odds;
            }
        }
    }
}

static void sample_men(const Skirmish *game, const Picture *picture) {
    static Forecast forecast;
    forecast_make(&forecast, picture, &study.factors, 1);
    for (int i = 0; i < picture->count && study.count < SAMPLES_MAX; i++) {
        const Contact *contact = &picture->contacts[i];
        int man = contact->piece.kind == FIGURE ? contact->piece.index
                                                : game->secrets.faces[contact->piece.index].man;
        Whose side = man != NOBODY && board_profile(&game->board, man)->side == study.expert ? OURS : THEIRS;
        if (man != NOBODY && forecast.subjects[i].stake[side] > 0) {
            Sample *sample = &study.samples[study.count++];
            *sample = (Sample){man, side, .chance = forecast_chance(&forecast, contact, side)};
            find_slopes(&forecast, i, sample);
        }
    }
}

// The expert judges the positions that its turns leave, so each is taken as it was before a man's card came.
static void see_step(void *context, const Truth *game) {
    (void)context;
    Board board = game->board;
    if (board_question(&board) != ASK_ACTION || board.depth > 1 || board_turn(&board)->card > 0 ||
        board.cards_turned == study.cards_turned) {
        return;
    }
    study.cards_turned = board.cards_turned;
    board.men[board_turn(&board)->man].card_turned = false;
    board.depth = 0;
    static Notes notes;
    static Picture picture;
    notes.watch = study.notes->watch;
    picture_read(&picture, (Known){&board, &game->secrets.notebooks[study.expert], study.expert},
                 LOOK_OR_SHOOT, &notes, &MANNERS[BOT_EXPERT], NULL);
    sample_men(game, &picture);
}

static void add_to_equations(const Sample *sample, double target, bool with_curvature) {
    float slopes[UNKNOWNS];
    memcpy(slopes, sample->slopes, sizeof slopes);
    for (int i = 0; i < UNKNOWNS; i++) {
        double *row = equation(study.equations[sample->side], UNKNOWNS, i);
        double curvature = CURVED_ONE_IN * sample->chance * (1 - sample->chance) * slopes[i];
        row[UNKNOWNS] += (target - sample->chance) * slopes[i];
        for (int j = 0; j < UNKNOWNS && with_curvature && curvature != 0; j++) {
            row[j] += curvature * slopes[j];
        }
    }
}

static void see_end(void *context, const Truth *game) {
    (void)context;
    const Board *board = &game->board;
    double fates[MEN_MAX] = {0};
    for (int man = 0; man < board->scene->man_count; man++) {
        fates[man] =
            victory_counts(board, &board->men[man].body, seat_opponent(board_profile(board, man)->side));
    }
    double targets[MEN_MAX];
    memcpy(targets, fates, sizeof targets);
    while (study.count > 0) {
        const Sample *sample = &study.samples[--study.count];
        add_to_equations(sample, targets[sample->man], study.forecasts++ % CURVED_ONE_IN == 0);
        targets[sample->man] = LAMBDA * targets[sample->man] + (1 - LAMBDA) * sample->chance;
        study.squares += pow(fates[sample->man] - sample->chance, 2);
    }
}

static void take_a_step(Whose side) {
    double *equations = study.equations[side];
    for (int i = 0; i < UNKNOWNS; i++) {
        double *row = equation(equations, UNKNOWNS, i);
        row[i] += RIDGE + DAMPING;
        row[UNKNOWNS] -=
            i / THREATS == ANYBODY ? 0 : RIDGE * study.factors.of[side][i / THREATS][i % THREATS];
    }
    equations_solve(equations, UNKNOWNS);
    for (int i = 0; i < UNKNOWNS; i++) {
        study.factors.of[side][i / THREATS][i % THREATS] +=
            (float)(STEP * equation(equations, UNKNOWNS, i)[UNKNOWNS]);
    }
    memset(equations, 0, sizeof study.equations[side]);
}

static void print_factors(void) {
    static const char *const NAMES[] = {
        "ANYBODY",    "REVEALED",   "FOUND",      "RECOGNISED",   "SUSPECTED", "ENGAGED",  "PINNED",
        "HELPLESS",   "COVERED",    "TIME_LEFT",  "TIME_TO_FIND", "DRAGGERS",  "RESCUERS", "SUPPORTED",
        "VETERAN",    "FAR_AFIELD", "TURNS_LEFT", "CARD_TO_COME", "DELAYED",   "RANKED",   "STUCK",
        "DISTRACTED", "OPPOSED",    "UNLOADED",   "BUSY",
    };
    _Static_assert(COUNT_OF(NAMES) == TRAITS, "Each trait needs its name.");
    puts("// Each row has a column for each kind of Threat. tests/bench/fit_forecast.c refits this file.\n"
         "#include \"server/computer/skirmish/forecast.h\"\n\nconst Factors FITTED_FACTORS = {{");
    for (Whose side = OURS; side < BOTH; side++) {
        for (Trait trait = 0; trait < TRAITS; trait++) {
            printf("    [%s][%s] = {", side == OURS ? "OURS" : "THEIRS", NAMES[trait]);
            for (int threat = 0; threat < THREATS; threat++) {
                printf("%.2fF%s", study.factors.of[side][trait][threat],
                       threat + 1 < THREATS ? ", " : "},\n");
            }
        }
    }
    puts("}};");
}

int main(int argc, char **argv) {
    Refusal refusal = {0};
    int batches = argument_int("BATCHES", argc == 3 ? argv[1] : "", 0, 1000, &refusal);
    int seed = argument_int("SEED", argc == 3 ? argv[2] : "", 0, INT32_MAX, &refusal);
    if (refused(&refusal)) {
        errx(EXIT_FAILURE, "Usage: fit-forecast BATCHES SEED\n%s", refusal.message);
    }
    Simulation simulation = tapapa_simulation(NULL, GAMES_A_BATCH);
    Fixture *fixture = &simulation.fixture;
    fixture->listener = (MatchListener){.sees_end = see_end, .sees_step = see_step};
    Setting *setting = fixture->ruleset->read_setting(field_root(fixture->scenario, &refusal));
    Strategy in_view = SKIRMISH_STRATEGY;
    in_view.decide = decide_in_view;
    Rng seeds = rng_seeded((uint64_t)seed);
    study.factors = FITTED_FACTORS;
    for (int batch = 1; batch <= batches; batch++) {
        for (int game = 0; game < GAMES_A_BATCH; game++) {
            study.expert = game % SIDES;
            study.cards_turned = study.count = 0;
            fixture->entrants[study.expert] = (Entrant){BOT_EXPERT, &in_view, .is_quick = true};
            fixture->entrants[seat_opponent(study.expert)] = (Entrant){.kind = BOT_KEEN};
            match_play(fixture, setting, rng_next(&seeds));
        }
        fprintf(stderr, "Batch %d: Brier score %.4f\n", batch, study.squares / study.forecasts);
        study.squares = study.forecasts = 0;
        take_a_step(OURS);
        take_a_step(THEIRS);
    }
    print_factors();
    fixture->ruleset->free_setting(setting);
    tapapa_free(&simulation);
    return EXIT_SUCCESS;
}
