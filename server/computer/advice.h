// "What would the computer do?" The reason is worked out after the decision, from the same outlook, so play
// and simulations never pay for it.
#pragma once

#include "server/computer/computer.h"

// The two halves of a sentence, such as "Rally Taua 2" and "it can do nothing else until it rallies".
typedef struct {
    Phrase move;
    Phrase reason;
} Advice;

// The answer to the query `suggestion`, for a seat that is asked: its `command`, and in a battle game the
// `text` that explains it. It is empty if the computer finds no command.
json_t *advice_of(Computer *computer, const Ruleset *ruleset, Outlook outlook);

// The same for a command that the computer has proposed, and `check` has passed.
json_t *advice_about(const Ruleset *ruleset, Outlook outlook, const AnyCommand *command);

// Such as "a 59% chance". It never rounds to a certainty.
Phrase advice_chance(double chance);

// Each is in its ruleset's reasons.c, and takes a command that `check` has passed.
Advice skirmish_advice(Outlook outlook, const AnyCommand *command);
Advice tupara_advice(Outlook outlook, const AnyCommand *command);
