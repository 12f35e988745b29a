// What a battle costs. Every stand that leaves a force is counted in its unit's `lost` or `recovering`.
#pragma once

#include "server/rules/campaign/state.h"

// The losses are in stands, by contingent. It is called once for a battle.
void fight_settle(const Session *session, Engagement *engagement, const BattleResult *result);

// Makes a settled battle's losses what `result` says. Its winner stands. A force that it spares is
// put back at the battlefield, and falls back if its side did.
void fight_correct(Campaign *campaign, Engagement *engagement, const BattleResult *result);

// Brings back the stands that are due.
void fight_recover(Campaign *campaign, Engagement *engagement);
