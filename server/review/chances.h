// The chance of winning after each step of a finished game, from its stored states.
#pragma once

#include "server/audit/record.h"
#include "server/audit/truth_log.h"
#include "server/store/history.h"

// A finished game, all borrowed.
typedef struct {
    const Record *record;
    History *history;
    const Game *game; // as it was made: it only lends its scenario
    TruthLimits limits;
} Finished;

typedef struct {
    bool in_play;  // or just ended; if not, there is no chance
    double chance; // the first side's
    Seat decider;  // NO_SEAT unless it was an answer to a prompt in play, and was never undone
    bool by_computer;
} StepChance;

// By revision, so the first is a blank. The caller frees them. NULL with a refusal.
StepChance *chances_of(const Finished *finished, Refusal *refusal);

// The state after a step, which must be later than the last one asked for since history_rewind. The caller
// destroys it. NULL with a refusal.
Truth *chances_truth_at(const Finished *finished, int revision, Refusal *refusal);

// A step's command, if it answers the seat's prompt and today's rules would allow it.
bool chances_command_at(const Finished *finished, int revision, Outlook before, AnyCommand *command);
