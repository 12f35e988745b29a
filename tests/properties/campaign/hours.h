// Where everybody was in each hour of a day's march. A step keeps only its dusk, so the linker's --wrap puts
// hours.c round the engine's `day_march`, and round `watch_keep`, which that calls at the end of each hour.
#pragma once

#include "server/rules/campaign/secret/state.h"

enum { COURIERS_MAX = 256 };

typedef struct {
    int dispatch; // its number
    Spot spot;
    bool riding;
} Courier;

// Positions, with nothing of what anybody saw.
typedef struct {
    int hour;
    Troops troops[SEATS_MAX];
    int holders[PLACES_MAX];
    Courier couriers[COURIERS_MAX];
    int courier_count;
} Positions;

// That many hours into the day that was marched last. 0 is its dawn.
const Positions *hours_after_dawn(int hours);
