// The clock of a campaign, or of a battle whose orders are written at the same time. There is one deadline
// for each stage that the spectators are told of, and no order moves it. Nobody forfeits: standing orders
// cover the absent.
#pragma once

#include "server/referee/draft.h"

// Whether this is the game's clock. It is a battle's from the first stage that its rules name.
static inline bool deadline_rules(const Snapshot *snapshot) {
    return snapshot->status.stage[0] != '\0' || snapshot->clock.stage[0] != '\0' ||
           snapshot->clock.closed_stage[0] != '\0' || !snapshot_is_battle(snapshot);
}

// Sets the deadline that many seconds off, or with 0 removes it.
void deadline_wind(Draft *draft, int seconds);

// The pace has changed: any orders that are due get its whole time.
void deadline_follow_pace(Draft *draft);

// Winds it afresh if the draft has begun a stage, and hides it while orders are closed.
void deadline_follow(Draft *draft, Step *step);

bool deadline_is_shown(const Snapshot *snapshot);

// What the timer must do.
ClockOrder deadline_order(const Draft *draft);

// As game_time_out.
Step *deadline_pass(const Game *game, Refusal *refusal);
