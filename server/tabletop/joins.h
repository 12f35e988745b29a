// Closes the gaps that a scenario leaves between its walls by a slip of the hand.
#pragma once

#include "server/tabletop/terrain.h"

// Carries each end of an obstacle on to the obstacle or solid area that it misses by less than a base
// width. Moves and sight are traced as lines, so they would otherwise pass through a gap that no base fits.
void joins_close(Terrain *terrain);

// Its shape without the corners that joins_close added.
Shape feature_as_drawn(const Feature *feature);
