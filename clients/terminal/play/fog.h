// The ground that is out of a player's sight in a double-blind game.
#pragma once

#include "clients/terminal/orders/places.h"

// What each of his pieces sees. With none, as in any other game, nothing is out of sight.
typedef struct {
    Region *seen;
    int count;
} Fog;

// Whether that key of the view's marks holds one of them.
bool fog_is_outline(const char *key);

Fog fog_read(const json_t *view);
void fog_free(Fog *fog);
bool fog_hides(const Fog *fog, Point place);
