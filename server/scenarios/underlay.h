// The photograph or map that a file lays under its table.
#pragma once

#include "server/scenarios/image.h"

#define UNDERLAY_LIMITS ((ImageLimits){.kibibytes = 4096, .pixels = 8192})

// Checks `underlay`. If players are to see it, this gives the image and returns its placement, as a view has
// it.
json_t *underlay_read(Field underlay, bool shown_by_default, Image *image);
