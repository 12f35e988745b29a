// The scenarios that were lately loaded, so that games of the same one share it. Any thread may use them.
#pragma once

#include "server/referee/loaded_scenario.h"

typedef struct ScenarioCache ScenarioCache;

ScenarioCache *scenario_cache_create(void);
void scenario_cache_free(ScenarioCache *cache);

// For a stored scenario's text, held for the caller. NULL with a refusal if it cannot be played.
LoadedScenario *scenario_cache_find(ScenarioCache *cache, const char *scenario, Refusal *refusal);
