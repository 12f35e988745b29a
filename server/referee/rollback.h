// Returns a game to an earlier state, for a take-back or the umpire's rewind.
#pragma once

#include "server/referee/draft.h"

// The truth in a saved state of this game, which the caller destroys. NULL if the state is damaged.
Truth *rollback_truth(const Game *game, const char *state);

// Takes the truth. The history and the frame numbers go on rising, under a new epoch of dice, so that what
// was rolled says nothing of what will be.
void rollback(Draft *draft, Truth *earlier);
