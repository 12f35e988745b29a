// The largest campaign: sixteen commanders with three forces each, and a way to bring it to any day.
#pragma once

#include "server/referee/game.h"

// Not yet resolved. scenario_patched knows it as "sixteen".
json_t *scenario_sixteen(void);

// Plays a game of it, with or without an umpire, until orders open for that day. Each day every force marches
// and every commander writes to an ally. Battles are given results, and are not played.
void sixteen_play_until(Game *game, int day);

// The same, but each step is handed over, and not freed.
typedef struct {
    void (*keep)(void *context, Step *step);
    void *context;
} StepKeeper;

void sixteen_play_keeping(Game *game, int day, StepKeeper keeper);

// One of a series of marches, which go round the commanders and can be given on any day. The caller owns it.
json_t *sixteen_order(const Game *game, int index, Seat *seat);
