#include "server/computer/policy.h"

#include "server/computer/campaign/strategy.h"
#include "server/computer/skirmish/skirmish.h"
#include "server/computer/tupara/strategy.h"

#include <stdlib.h>

static const Strategy *const STRATEGIES[] = {
    &CAMPAIGN_STRATEGY,
    &SKIRMISH_STRATEGY,
    &TUPARA_STRATEGY,
    NULL,
};

const Strategy *strategy_for(const Ruleset *ruleset) {
    const Strategy *const *strategy = STRATEGIES;
    while (*strategy != NULL && !text_equal((*strategy)->ruleset->name, ruleset->name)) {
        strategy++;
    }
    return *strategy;
}

void policy_adopt(Policy *policy, const Strategy *strategy) {
    if (policy->strategy != NULL && policy->strategy->free_notes != NULL) {
        policy->strategy->free_notes(policy->notes);
    }
    free(policy->notes);
    policy->strategy = strategy;
    policy->notes =
        strategy != NULL && strategy->notes_size > 0 ? memory_zeroed(1, strategy->notes_size) : NULL;
}

bool policy_propose(Policy *policy, Outlook outlook, AnyCommand *command) {
    return policy->strategy != NULL &&
           policy->strategy->decide(policy->notes, outlook, policy->manner, &policy->rng, command);
}

bool policy_give(Policy *policy, Outlook outlook, bool has_command, AnyCommand *command,
                 CheckedCommand *checked) {
    const Ruleset *ruleset = policy->ruleset;
    if (has_command && policy->strategy->note != NULL) {
        policy->strategy->note(policy->notes, command);
    }
    return (has_command && ruleset->check(outlook, command, checked, UNHEARD)) ||
           (ruleset->legal_actions(outlook, &policy->rng, command, 1) > 0 &&
            ruleset->check(outlook, command, checked, UNHEARD));
}
