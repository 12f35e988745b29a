// Closes the gaps that a scenario leaves between its walls by a slip of the hand (3.3).
#pragma once

#include "server/rules/tupara/known/ground.h"

// Carries each end of an obstacle on to the obstacle, building or lake that it misses by less than a base
// width. Moves and sight are traced as lines, so they would otherwise pass through a gap that no stand fits.
void joins_close(Ground *ground);

// Its shape without the corners that joins_close added.
Shape feature_as_drawn(const Feature *feature);
