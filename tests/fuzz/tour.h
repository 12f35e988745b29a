// Seeded games of every ruleset, with and without an umpire, from which the targets take their seeds.
#pragma once

#include "tests/properties/probes.h"

enum { TOUR_GAMES = 14 };

// Shown each game before its first step, and again whenever a new verb or a new prompt comes up in it.
typedef void Visitor(int game, Sitting *sitting, Happening next, Rng *rng);

void tour_play(Visitor *visitor);

// Resolved.
json_t *tour_scenario(int game);

// What anybody may do to a game in any state: take a step that is whole, or be refused. This frees the step.
void tour_check_step(const Game *game, Step *step, const Refusal *refusal);
