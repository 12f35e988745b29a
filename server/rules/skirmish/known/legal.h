// The legal commands, for a playout or a player who chooses by chance.
#pragma once

#include "server/rules/ruleset.h"
#include "server/rules/skirmish/known/verbs.h"

// As Ruleset's `legal_actions`. Each verb that is legal at all is as likely as another to come first.
int legal_deeds(Known known, Rng *rng, AnyCommand *commands, int room);

// A place to try, where one may be chosen freely.
Point legal_any_point(Rng *rng, Box box);
