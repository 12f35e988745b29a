#include "server/computer/chance.h"

#include "protocol/lookup.h"
#include "server/computer/policy.h"
#include "server/rules/seating.h"

#include <math.h>

const ChanceModel *chance_model_of(const Ruleset *ruleset) {
    const Strategy *strategy = strategy_for(ruleset);
    return strategy != NULL ? strategy->chance : NULL;
}

void chance_measure(const Ruleset *ruleset, const json_t *scenario, const Truth *truth,
                    double measures[MEASURES_MAX]) {
    const ChanceModel *model = chance_model_of(ruleset);
    Seating seating = seating_of(scenario);
    Outlook sides[SIDES];
    for (int side = 0; side < SIDES; side++) {
        sides[side] = ruleset->outlook(truth, seats_first(seating_team(seating, side)));
    }
    double each[SIDES][MEASURES_MAX] = {{0}};
    for (int side = 0; side < SIDES; side++) {
        model->measure(sides, side, each[side]);
    }
    for (int i = 0; i < MEASURES_MAX; i++) {
        measures[i] = each[0][i] - each[1][i];
    }
}

static double result_for(const Ruleset *ruleset, const json_t *scenario, const Truth *truth, int side) {
    View *view = ruleset_view(ruleset, truth, SPECTATORS);
    json_t *outcome = view_draw(view_find(view, "outcome"));
    int winner = seating_find_side(scenario, lookup_text(outcome, "winner"));
    json_decref(outcome);
    view_free(view);
    return winner == NONE ? 0.5 : winner == side;
}

double chance_of_winning(const Ruleset *ruleset, const json_t *scenario, const Truth *truth, int side) {
    if (ruleset_status(ruleset, truth).phase == PHASE_OVER) {
        return result_for(ruleset, scenario, truth, side);
    }
    const ChanceModel *model = chance_model_of(ruleset);
    double measures[MEASURES_MAX];
    chance_measure(ruleset, scenario, truth, measures);
    double lead = 0;
    for (int i = 0; i < model->count; i++) {
        lead += model->weights[i] * measures[i];
    }
    return 1 / (1 + exp(side == 0 ? -lead : lead));
}
