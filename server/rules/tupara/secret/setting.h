// A whole scenario, read and found playable.
#pragma once

#include "server/rules/ruleset.h"
#include "server/rules/tupara/secret/battle.h"

// Tupara's Setting. The rosters are apart from the ground so that nothing public leads to them.
typedef struct {
    Ground *ground;
    Roster *rosters[SIDES];
    Roster *blank_rosters[SIDES]; // for a sample: no units, and nothing but what the ground says of the side
    Battle first;                 // with a deployment known to fit, should a fresh one not
} Scenario;

Setting *tupara_read_setting(Field resolved);
void tupara_free_setting(Setting *setting);
