// The largest table that the open table is built for: eight sides, 500 pieces and 2,000 stretches of wall.
#pragma once

#include <jansson.h>
#include <stdbool.h>

enum { CROWD_PIECES = 500, CROWD_WALLS = 2000 };

// An unresolved scenario, in which all move at once. The sides are mixed all over the table. Its walls make
// rooms with doors and gaps from edge to edge, or with `in_the_open` a hundred huts among woods and hills.
json_t *scenario_crowd(bool in_the_open);
