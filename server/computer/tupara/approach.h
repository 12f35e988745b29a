// The safest way from a party's place to every waypoint. A route's hazard is minus the logarithm of a guess
// at its chance of getting through.
#pragma once

#include "server/computer/tupara/situation.h"

// How many guns, known or feared, could react to a move in each cell.
typedef struct {
    float guns[CELLS][CELLS];
} Danger;

typedef struct {
    double hazard;
    int legs;     // 0 if there is no route that is safe enough
    int previous; // NONE for the first leg
} Approach;

void danger_read(Danger *danger, const Situation *situation);

// Of one leg, under so many guns.
double hazard_of_leg(double guns);

void approaches_find(const Situation *situation, const Danger *danger, const Element *leader,
                     Approach approaches[WAYPOINTS_MAX]);
