// Whether an order could decide the game.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

// Adds any `ending` to the deed's finished preview.
void stakes_foretell(Known known, const Deed *deed, json_t *answer);
