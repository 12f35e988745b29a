// The first release saved records with no truth in them. This puts it together from their frames, so that it
// needs none of the rules that they were played under.
#pragma once

#include "server/audit/record.h"
#include "server/audit/truth_log.h"

// The JSON text of the truth, which the caller frees. NULL with a refusal.
char *upgrade_truth(const Record *record, TruthLimits limits, Refusal *refusal);
