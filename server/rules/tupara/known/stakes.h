// Whether an order would end the game, or might, by what its giver knows.
#pragma once

#include "server/rules/tupara/known/verb.h"

// Adds the `ending` to a verb's preview, whose odds it reads.
void stakes_preview(Viewpoint view, const Plan *plan, json_t *answer);
