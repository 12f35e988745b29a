// The campaign's part in the property tests.
#pragma once

#include "server/rules/campaign/secret/state.h"
#include "tests/properties/leak.h"

extern const Rig CAMPAIGN_RIG;
extern const LeakRig CAMPAIGN_LEAK_RIG;
extern const Plant CAMPAIGN_PLANTS[];

// secrets.c
extern const Secret CAMPAIGN_SECRETS[];
void campaign_rewrite(json_t *scenario, Seat owner);
