// Who sits where in a game's rematch.
#pragma once

#include "server/referee/game.h"

typedef struct {
    json_t *scenario;    // resolved; the caller releases it
    Seat seats[HOLDERS]; // for each seat of the old game; NO_SEAT if its player has left
} RematchPlan;

// Each team moves round to the next side, keeping its order. If a side could not hold the team that would
// come to it, all stay where they are.
RematchPlan rematch_plan(const Game *game);

// Such as "sides swapped".
const char *rematch_in_words(const json_t *scenario);
