// Returns a game to an earlier state, for a take-back or the umpire's rewind.
#pragma once

#include "server/referee/draft.h"

// A saved state of this game, which the caller frees. NULL if it is damaged.
Snapshot *rollback_load(const Game *game, const char *state);

// Takes the snapshot, and goes back to its truth. The history and the frame numbers go on rising, under a new
// epoch of dice, so that what was rolled says nothing of what will be. Nobody who has left comes back.
void rollback(Draft *draft, Snapshot *earlier);
