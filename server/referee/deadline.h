// A campaign's clock. There is one deadline for each stage that the spectators are told of, and no order
// moves it. Nobody forfeits: standing orders cover the absent.
#pragma once

#include "server/referee/draft.h"

// Sets the deadline that many seconds off, or with 0 removes it.
void deadline_wind(Draft *draft, int seconds);

// Winds it afresh if the draft has begun a stage, and hides it while orders are closed.
void deadline_follow(Draft *draft, Step *step);

bool deadline_is_shown(const Snapshot *snapshot);

// What the timer must do.
ClockOrder deadline_order(const Draft *draft);

// As game_time_out.
Step *deadline_pass(const Game *game, Refusal *refusal);
