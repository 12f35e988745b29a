// Makes up a truth that fits one viewer's knowledge.
#pragma once

#include "server/rules/tupara/secret/setting.h"

// As Ruleset's `sample_inferred`, or with NULL its `sample`. It reads only the blank rosters of the scenario.
Battle *battle_sample(const Scenario *scenario, Viewpoint view, const Inference *inference, Rng *rng);

// sample_blind.c: the steps that only a double-blind game needs, in their order.

// Makes the viewer's own board and army, which the battle starts as, into those of a real table.
void sample_open_blind(Battle *battle, Viewpoint view);

// Whether one of the viewer's own pieces has sight of the place.
bool sample_is_in_sight(Viewpoint view, Point at);

// Once both armies are whole: reveals what is unseen but need not be hidden, finds somebody unseen to be
// moving or fighting if the viewer knows that somebody is, and gives him the handles and marks that he had.
void sample_close_blind(Battle *battle, Viewpoint view);
