#include "server/computer/computer.h"

#include "server/computer/search.h"

#include <stdlib.h>

struct Computer {
    Policy policy;
    SearchTerms terms; // with no effort unless it may search
    Search *search;    // once it has needed one
    bool has_planned;
};

void computer_adopt(Computer *computer, const Strategy *strategy) {
    policy_adopt(&computer->policy, strategy);
}

Computer *computer_create(const Ruleset *ruleset, BotKind kind, uint64_t seed) {
    Computer *computer = memory_zeroed(1, sizeof *computer);
    computer->policy = (Policy){ruleset, .manner = &MANNERS[kind], .rng = rng_seeded(seed)};
    computer_adopt(computer, kind != BOT_RANDOM ? strategy_for(ruleset) : NULL);
    return computer;
}

void computer_free(Computer *computer) {
    if (computer != NULL) {
        computer_adopt(computer, NULL);
        search_free(computer->search);
        free(computer);
    }
}

void computer_forget(Computer *computer) {
    computer_adopt(computer, computer->policy.strategy);
}

void computer_allow_search(Computer *computer, SearchTerms terms) {
    if (computer->policy.manner == &MANNERS[BOT_EXPERT] &&
        chance_model_of(computer->policy.ruleset) != NULL) {
        computer->terms = terms;
    }
}

static Search *search_of(Computer *computer) {
    if (computer->search == NULL) {
        computer->search =
            search_create(computer->policy.ruleset, computer->terms.scenario, computer->terms.setting);
    }
    return computer->search;
}

static Manners plans_of(const Computer *computer, Outlook outlook) {
    const Strategy *strategy = computer->policy.strategy;
    return computer->terms.effort > 0 && !computer->has_planned && strategy->plans != NULL
               ? strategy->plans(outlook)
               : (Manners){NULL, 0};
}

bool computer_will_search(const Computer *computer, Outlook outlook) {
    return plans_of(computer, outlook).count > 0;
}

bool computer_volunteers(Computer *computer, Outlook outlook) {
    const Strategy *strategy = computer->policy.strategy;
    return strategy != NULL && strategy->volunteers != NULL &&
           strategy->volunteers(computer->policy.notes, outlook);
}

bool computer_decide(Computer *computer, Outlook outlook, AnyCommand *command, CheckedCommand *checked) {
    Policy *policy = &computer->policy;
    Manners plans = plans_of(computer, outlook);
    if (plans.count > 0) {
        GamePlan plan =
            search_plans(search_of(computer), outlook, plans, computer->terms.effort, &policy->rng);
        policy->manner = plan.manner;
        policy->rng = rng_seeded(plan.seed);
        computer->has_planned = true;
    }
    return policy_decide(policy, outlook, command, checked);
}

json_t *computer_command(Computer *computer, Outlook outlook) {
    AnyCommand command;
    CheckedCommand checked;
    return computer_decide(computer, outlook, &command, &checked)
               ? computer->policy.ruleset->encode(outlook, &command)
               : NULL;
}
