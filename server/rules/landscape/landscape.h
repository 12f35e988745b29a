// Makes up the terrain of a Tupara table. The same request always gives the same ground.
#pragma once

#include "common/geometry.h"

#include <jansson.h>

typedef enum {
    COUNTRY_SETTLEMENT,
    COUNTRY_PA,
    COUNTRY_REDOUBT,
    COUNTRY_FORD,
    COUNTRY_BUSH,
    COUNTRY_ROAD,
    COUNTRY_TRACK,
    COUNTRY_RIVER,
    COUNTRIES,
} Country;

enum { WAYS_MAX = 6 };

// "settlement", "pa" and so on, ending in NULL.
extern const char *const COUNTRY_WORDS[];

// The `id` of the one feature worth fighting for, which lies in the middle of the table.
#define LANDSCAPE_OBJECTIVE "objective"

typedef struct Landscape {
    Country country;
    uint64_t seed;
    Point size;         // width and depth in tenths of a millimetre, each of 12 to 240 inches
    const char *name;   // of the objective, which is cut to fit; NULL for a plain one
    int ways[WAYS_MAX]; // where tracks leave the middle, in degrees clockwise from north
    int way_count;      // with none, they are made up too
} Landscape;

// A scenario's `terrain`, for Tupara or for the skirmish.
json_t *landscape_terrain(const Landscape *landscape);
json_t *landscape_skirmish_terrain(const Landscape *landscape);

// A seed for whatever has that name.
uint64_t landscape_seed(const char *name);
