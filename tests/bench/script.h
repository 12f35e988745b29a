// A game played under a known dice key, so that it can be played again by rote.
#pragma once

#include "server/referee/game.h"

typedef struct {
    Digest dice_key;
    Step **steps;
    int step_count;
    int opening;      // how many of the steps come before the first command
    json_t *commands; // {"seat", "command", "told": how many players and umpires get a frame}
} Script;

// A whole battle between the computer players; or some moves on the open table; or, in the campaign of
// sixteen, some orders on that day.
Script script_play(const json_t *scenario, int day, uint64_t seed);
void script_free(Script *script);
