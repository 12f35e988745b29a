#include "server/computer/computer.h"

#include "server/computer/search.h"

#include <stdlib.h>

struct Computer {
    Policy policy;
    SearchTerms terms; // with no effort unless it may search
    Search *search;    // once it has needed one
    bool is_prepared;  // it has the candidates for its next decision
    Candidates candidates;
};

void computer_adopt(Computer *computer, const Strategy *strategy) {
    policy_adopt(&computer->policy, strategy);
    computer->is_prepared = false;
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

static int playouts_for(const Computer *computer, Outlook outlook) {
    int effort = computer->terms.effort;
    return effort > 0 ? search_playouts(computer->policy.ruleset, outlook, effort) : 0;
}

static void list_candidates(Computer *computer, Outlook outlook) {
    Policy *policy = &computer->policy;
    Candidates *candidates = &computer->candidates;
    candidates->count = policy_propose(policy, outlook, &candidates->items[0]);
    if (candidates->count > 0 && playouts_for(computer, outlook) > 0 &&
        policy->ruleset->status(outlook.board).phase == PHASE_PLAY &&
        policy->ruleset->check(outlook, &candidates->items[0], &(CheckedCommand){{0}}, UNHEARD)) {
        search_add_rivals(search_of(computer), outlook, policy, candidates);
    }
}

bool computer_prepare(Computer *computer, Outlook outlook) {
    list_candidates(computer, outlook);
    computer->is_prepared = true;
    return computer->candidates.count > 1;
}

bool computer_volunteers(Computer *computer, Outlook outlook) {
    const Strategy *strategy = computer->policy.strategy;
    return strategy != NULL && strategy->volunteers != NULL &&
           strategy->volunteers(computer->policy.notes, outlook);
}

bool computer_decide(Computer *computer, Outlook outlook, AnyCommand *command, CheckedCommand *checked) {
    if (!computer->is_prepared) {
        list_candidates(computer, outlook);
    }
    computer->is_prepared = false;
    const Candidates *candidates = &computer->candidates;
    *command = candidates->count > 1 ? *search_commands(search_of(computer), outlook, &computer->policy,
                                                        candidates, playouts_for(computer, outlook))
                                     : candidates->items[0];
    return policy_give(&computer->policy, outlook, candidates->count > 0, command, checked);
}

json_t *computer_command(Computer *computer, Outlook outlook) {
    AnyCommand command;
    CheckedCommand checked;
    return computer_decide(computer, outlook, &command, &checked)
               ? computer->policy.ruleset->encode(outlook, &command)
               : NULL;
}
