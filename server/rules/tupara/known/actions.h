// The commands that a seat could give.
#pragma once

#include "server/rules/ruleset.h"
#include "server/rules/tupara/known/army.h"

// As Ruleset's `legal_actions`.
int tupara_legal_actions(Viewpoint view, Rng *rng, AnyCommand *commands, int room);
