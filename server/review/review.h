// A finished game's chances of winning, and the decisions that mattered most (Review in record.schema.json).
#pragma once

#include "server/review/chances.h"

// The JSON text, which the caller frees. Its lists are empty for a ruleset with no estimate. The limits'
// check_patience must be set. NULL with a refusal.
char *review_of(const Record *record, History *history, TruthLimits limits, Refusal *refusal);
