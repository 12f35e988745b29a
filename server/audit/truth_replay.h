// A finished game as it really was (record.schema.json), drawn from its saved states.
#pragma once

#include "server/audit/record.h"
#include "server/audit/truth_log.h"

enum { SENT_TRUTH_BYTES_MAX = 16 * 1024 * 1024 }; // for a record that anybody may send to a server

typedef struct TruthReplay TruthReplay;

// Refuses if the record's scenario cannot be played. Close it either way.
TruthReplay *truth_replay_open(const Record *record, TruthLimits limits, Refusal *refusal);

// Takes the state that each of the record's steps left, in turn.
void truth_replay_see(TruthReplay *truth_replay, const char *state, Refusal *refusal);
void truth_replay_see_step(TruthReplay *truth_replay, const Step *step, Refusal *refusal);

// The JSON text of the truth, which the caller frees. NULL if there has been a refusal.
char *truth_replay_close(TruthReplay *truth_replay, const Refusal *refusal);

// The same for a record from anywhere, with no states to hand. NULL with a refusal.
char *truth_replay_of(const Record *record, TruthLimits limits, Refusal *refusal);
