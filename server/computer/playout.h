// Plays a sampled world forward on the real rules, with a policy in every seat.
#pragma once

#include "server/computer/policy.h"

typedef struct {
    const Manner *manner;
    uint64_t seed;
} GamePlan;

// The players of one game's playouts. They last, since what they work out about the ground is costly.
typedef struct {
    const Ruleset *ruleset;
    const json_t *scenario;
    Seating seating;
    Policy policies[SEATS_MAX];
} Players;

// What one seat tries. Its team-mates play in its manner, and its enemies as keen does.
typedef struct {
    Seat seat;
    GamePlan plan;
    const void *notes; // what it remembers, or NULL
    const AnyCommand *first;
} Attempt;

void players_open(Players *players, const Ruleset *ruleset, const json_t *scenario);
void players_close(Players *players);

// The seat's policy, set to follow the plan with those memories.
Policy *players_brief(Players *players, Seat seat, GamePlan plan, const void *notes);

// The seat's chance of winning where the playout stops. The same luck gives the same dice.
double playout(Players *players, const Truth *world, const Attempt *attempt, Rng luck);
