// The expert in Fight in the Fog: its belief about the counters, and the fitted chance of winning.
#include "server/computer/search.h"
#include "server/computer/skirmish/picture.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/check.h"
#include "tests/unit/clients/tapapa.h"

#include <math.h>

enum { EXPERT, KEEN, GAMES = 6 };

static const Truth *truth_now;

// Squared errors, over the counters that only the enemy has looked under.
static double believed;
static double evenly;

static void score_counters(const Notes *notes, Known known, const Notebook *his) {
    double holds[COUNTERS_MAX][SIDES];
    watch_believe(&notes->watch, known, holds);
    double all = 0;
    int unknown = 0;
    for (int i = 0; i < known.board->counter_count; i++) {
        all += holds[i][0] + holds[i][1];
        unknown += holds[i][0] + holds[i][1] > 0;
    }
    for (int i = 0; i < known.board->counter_count; i++) {
        double somebody = holds[i][0] + holds[i][1];
        assert_true(somebody >= 0 && somebody <= 1);
        if (somebody > 0 && his->looks[i].number > 0) {
            believed += pow(somebody - (his->looks[i].man != NOBODY), 2);
            evenly += pow(all / unknown - (his->looks[i].man != NOBODY), 2);
        }
    }
}

// It must never need the random bot.
static bool decide_scored(void *notes, Outlook outlook, const Manner *manner, Rng *rng, AnyCommand *command) {
    assert_true(SKIRMISH_STRATEGY.decide(notes, outlook, manner, rng, command));
    assert_true(SKIRMISH.check(outlook, command, &(CheckedCommand){{0}}, UNHEARD));
    if (board_question(outlook.board) == ASK_ACTION) {
        score_counters(notes, (Known){outlook.board, outlook.knowledge, outlook.seat},
                       SKIRMISH.outlook(truth_now, KEEN).knowledge);
    }
    return true;
}

// The expert's chance as play begins, and just before it ends.
typedef struct {
    const json_t *scenario;
    double first;
    double last;
} Forecasts;

static void see_step(void *context, const Truth *truth) {
    truth_now = truth;
    Forecasts *forecasts = context;

    if (ruleset_status(&SKIRMISH, truth).phase == PHASE_PLAY) {
        forecasts->last = chance_of_winning(&SKIRMISH, forecasts->scenario, truth, EXPERT);
        forecasts->first = forecasts->first > 0 ? forecasts->first : forecasts->last;
        assert_true(fabs(forecasts->last + chance_of_winning(&SKIRMISH, forecasts->scenario, truth, KEEN) -
                         1) < 1e-9);
    }
}

TEST(it_reads_the_counters_and_foresees_the_result) {
    Simulation simulation = tapapa_simulation(NULL, GAMES);
    Fixture *fixture = &simulation.fixture;
    Strategy scored = SKIRMISH_STRATEGY;
    scored.decide = decide_scored;
    fixture->entrants[EXPERT] = (Entrant){BOT_EXPERT, &scored, .is_quick = true};
    Setting *setting = SKIRMISH.read_setting(field_root(fixture->scenario, &(Refusal){0}));
    double missed_by = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        Forecasts forecasts = {.scenario = fixture->scenario};
        fixture->listener = (MatchListener){.context = &forecasts, .sees_step = see_step};
        Result result = match_play(fixture, setting, (uint64_t)seed);
        assert_true(result.finished);
        assert_true(fabs(forecasts.first - 0.5) < 0.2);
        missed_by += fabs(forecasts.last - (result.winner == NO_WINNER ? 0.5 : result.winner == EXPERT));
    }
    assert_true(believed < 0.8 * evenly);
    assert_true(missed_by / GAMES < 0.2);
    SKIRMISH.free_setting(setting);
    tapapa_free(&simulation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_the_counters_and_foresees_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
