// How many players each side of a battle has. With several on any side, its resolved scenario lists the seats
// as `commanders` (see rules/teams.h).
#pragma once

#include "server/rules/ruleset.h"

// Applies {ROLE: N}, which may be absent, to a resolved scenario, in place of any teams that it had. A side
// that is left out has one player. False with a fault, and with one player a side, if it cannot be done.
// A Setting that was read before this knows nothing of the teams.
bool scenario_set_players(json_t *resolved, Field players);

// Whether it is a battle with several players on some side.
bool scenario_has_teams(const json_t *resolved);

// The most that a side can have. The setting must have one player a side.
int scenario_players_max(const Ruleset *ruleset, const Setting *setting, int side);

// Faults a battle's `commanders` unless scenario_set_players could have made them.
void scenario_check_teams(Field resolved);
