// Plays a record's entries through the referee again.
#pragma once

#include "server/audit/record.h"

// Sees each step once the game has taken it. A refusal ends the rerun.
typedef void StepObserver(void *context, const Game *game, const Step *step, Refusal *refusal);

// Repeats the first `count` entries. False with a refusal if the referee will not take one, or would have
// written it differently; or if these are all the entries and the game is not then over.
bool rerun(const Record *record, int count, StepObserver *witness, void *context, Refusal *refusal);
