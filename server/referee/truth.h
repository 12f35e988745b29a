// The game with nothing hidden. Only the replay and the review of a finished game may ask for it, and
// tests/lint/layers.sh lets nothing else include this.
#pragma once

#include "server/referee/game.h"

// The view of any saved state of this game's, which no rule has to be run to reach. The caller owns it, and
// must not change it. NULL with a refusal if the state cannot be loaded or the ruleset draws no truth.
json_t *game_truth(const Game *game, const char *state, Refusal *refusal);

// A saved state as the rules have it, for the caller to destroy. NULL with a refusal.
Truth *game_saved_truth(const Game *game, const char *state, Refusal *refusal);

// The stage of a campaign whose orders are due in a saved state, or "". It is found without
// loading the state.
Phrase game_saved_stage(const char *state);
