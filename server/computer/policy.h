// A strategy played in one manner, with no search. Every bot has one, and so has each seat in a playout.
#pragma once

#include "server/computer/strategy.h"

typedef struct {
    const Ruleset *ruleset;
    const Strategy *strategy; // NULL to play at random
    const Manner *manner;
    void *notes;
    Rng rng;
} Policy;

// NULL if the ruleset has none.
const Strategy *strategy_for(const Ruleset *ruleset);

// Changes its strategy, and starts with fresh notes. NULL frees them.
void policy_adopt(Policy *policy, const Strategy *strategy);

// What the strategy would do, unchecked and not yet noted. False if it has no command.
bool policy_propose(Policy *policy, Outlook outlook, AnyCommand *command);

// Notes the command as given, and checks it. If there is none or it is refused, a legal action is picked at
// random. False if there is none of those either.
bool policy_give(Policy *policy, Outlook outlook, bool has_command, AnyCommand *command,
                 CheckedCommand *checked);

static inline bool policy_decide(Policy *policy, Outlook outlook, AnyCommand *command,
                                 CheckedCommand *checked) {
    return policy_give(policy, outlook, policy_propose(policy, outlook, command), command, checked);
}
