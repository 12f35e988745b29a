#include "server/simulate/battle.h"

#include "protocol/lookup.h"
#include "server/scenarios/scenario.h"

typedef struct {
    MatchListener campaigns;
    const Ruleset *ruleset;
    BattleResult *taken;
} LossCounter;

static bool goes_on(void *context) {
    MatchListener listener = ((const LossCounter *)context)->campaigns;
    return listener.goes_on == NULL || listener.goes_on(listener.context);
}

static void count_losses(void *context, const Truth *truth) {
    const LossCounter *counter = context;
    for (Seat side = 0; side < SIDES; side++) {
        counter->ruleset->count_losses(truth, side, counter->taken->losses[side]);
    }
}

Result battle_play(const Fixture *campaign, json_t *scenario, uint64_t seed, BattleResult *taken) {
    json_t *resolved = scenario_resolve(scenario, NULL, &(Refusal){0});
    json_decref(scenario);
    if (resolved == NULL) {
        return (Result){.ending = "unplayable"};
    }
    const Ruleset *ruleset = ruleset_named(lookup_text(resolved, "ruleset"));
    LossCounter counter = {campaign->listener, ruleset, taken};
    Fixture fixture = {ruleset, resolved, .command_limit = campaign->command_limit,
                       .listener = {goes_on, count_losses, .context = &counter}};
    for (int side = 0; side < SIDES; side++) {
        fixture.entrants[side].kind = fixture_entrant(campaign, fixture_role(&fixture, side)).kind;
    }
    *taken = (BattleResult){0};
    Setting *setting = ruleset->read_setting(field_root(resolved, &(Refusal){0}));
    Result result = match_play(&fixture, setting, seed);
    taken->winner = result.winner == NO_WINNER ? NO_SEAT : result.winner;
    ruleset->free_setting(setting);
    json_decref(resolved);
    return result;
}
