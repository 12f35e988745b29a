// The ground that is out of a player's sight in a double-blind game.
#pragma once

#include "common/geometry.h"

#include <jansson.h>

// The outlines of what his pieces see. With none, as in any other game, nothing is out of sight.
typedef struct {
    Chain *outlines;
    int count;
} Fog;

// Whether that key of the view's marks holds one of them.
bool fog_is_outline(const char *key);

Fog fog_read(const json_t *view);
void fog_free(Fog *fog);
bool fog_hides(const Fog *fog, Point place);
