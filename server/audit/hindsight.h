// A finished game as it really was (docs/record.md), drawn from its saved states.
#pragma once

#include "server/audit/record.h"
#include "server/audit/truth_log.h"

typedef struct Hindsight Hindsight;

// Refuses if the record's scenario cannot be played. Close it either way.
Hindsight *hindsight_open(const Record *record, TruthLimits limits, Refusal *refusal);

// Takes the state that each of the record's steps left, in turn.
void hindsight_see(Hindsight *hindsight, const char *state, Refusal *refusal);
void hindsight_see_step(Hindsight *hindsight, const Step *step, Refusal *refusal);

// The JSON text of the truth, which the caller frees. NULL if there has been a refusal.
char *hindsight_close(Hindsight *hindsight, const Refusal *refusal);

// The same for a record from anywhere, with no states to hand. NULL with a refusal.
char *hindsight_of(const Record *record, TruthLimits limits, Refusal *refusal);
