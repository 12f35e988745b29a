#include "server/simulate/trial.h"

#include "protocol/wire.h"
#include "server/rules/drafting.h"
#include "server/simulate/tally.h"

#include <stdlib.h>

typedef struct {
    const Drafting *drafting;
    GivesUp *gives_up;
    void *context;
    bool given_up;
    json_t *falls;
} Trial;

static bool goes_on(void *context) {
    Trial *trial = context;
    trial->given_up = trial->gives_up(trial->context);
    return !trial->given_up;
}

static void count_the_fallen(void *context, const Truth *truth) {
    const Trial *trial = context;
    if (trial->drafting != NULL) { // a campaign has no one table to mark
        trial->drafting->list_fallen(truth, trial->falls);
    }
}

json_t *trial_play(Simulation simulation, GivesUp *gives_up, void *context) {
    const Ruleset *ruleset = simulation.fixture.ruleset;
    Setting *setting = ruleset->read_setting(field_root(simulation.fixture.scenario, &(Refusal){0}));
    Trial trial = {ruleset->drafting, gives_up, context, .falls = json_object()};
    simulation.fixture.listener = (MatchListener){goes_on, count_the_fallen, .context = &trial};
    Result *results = memory_zeroed((size_t)simulation.games, sizeof *results);
    int played = 0;
    while (played < simulation.games && !trial.given_up) {
        results[played] = match_play(&simulation.fixture, setting, simulation_seed(&simulation, played));
        played += !trial.given_up;
    }
    simulation.games = played;
    json_t *report = played > 0 ? tally_results(&simulation, results) : NULL;
    if (report != NULL) {
        json_object_set(report, "fallen", wire_list(trial.falls, "fallen"));
    }
    json_decref(trial.falls);
    free(results);
    ruleset->free_setting(setting);
    return report;
}
