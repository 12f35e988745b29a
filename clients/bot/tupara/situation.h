// All that the Tupara bot knows when it makes one decision.
#pragma once

#include "clients/bot/strategy.h"
#include "clients/bot/tupara/chart.h"
#include "clients/bot/tupara/force.h"

// What a post offers to a defender.
typedef struct {
    int field_of_fire;
    Point front; // where the enemy should come from
} Prospect;

// Kept from one decision to the next. All of it can be rebuilt from a view but the last two, whose loss costs
// no more than a few moves made sooner or later.
typedef struct {
    Sketch sketch;
    Chart chart;
    int breaches;
    bool surveyed;
    Prospect prospects[POSTS_MAX];
    int64_t enemy_marked; // a digest of the enemy whose fire is on the chart
    int initiative;
    int last_advance; // the initiative in which it last moved a stand
    json_t *tally;    // by "HANDLE DEED", how often in this initiative
} Notes;

typedef struct {
    const Decision *decision;
    Notes *notes;
    const Sketch *sketch;
    const Chart *chart; // aimed at the ground that now matters
    const json_t *prompt;
    const json_t *facts;
    const json_t *terms;
    Force own;
    Force foes;
    bool attacking;
    bool in_peril; // the attacker holds ground that wins him the game
    double haste;  // what gaining ground is worth: 1 with hours in hand, and more as the clock runs down
} Situation;

void situation_read(Situation *situation, Notes *notes, const Decision *decision);

int deed_count(const Situation *situation, const char *handle, const char *deed);
void deed_note(const Situation *situation, const char *handle, const char *deed);

// The objective that holds the point, or NULL.
const Feature *objective_at(const Situation *situation, Point at);
bool objective_is_held(const Situation *situation, const Feature *objective);

// Whether one of the side's deployment zones holds the point. With an `id`, only that one counts.
bool in_own_zone(const Situation *situation, const char *id, Point at);
bool in_enemy_zone(const Situation *situation, Point at);

// Whether the enemy may have been hidden there, and we have yet to find out.
bool is_suspect(const Situation *situation, const Feature *feature);
bool enemy_hides(const Situation *situation);

// Whether its feature may hide works, and has not been searched enough.
bool is_worth_searching(const Situation *situation, const Stand *stand);

// Points the chart at the ground that now matters.
void goals_set(const Situation *situation);
