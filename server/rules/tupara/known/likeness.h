// Which parts of a viewer's view are surely the same at two moments, and so need not be drawn to find what
// has changed. Whatever a part is drawn from must be compared here; random play fails if something is not.
#pragma once

#include "server/rules/tupara/known/army.h"

// All false has everything drawn.
typedef struct {
    bool ground; // with the table, the terms and the works that all can see
    bool works[WORKS_MAX];
    bool stands[STANDS_MAX];
    bool units[UNITS_MAX];
    bool sightings[SIDES][STANDS_MAX]; // by their places on the first of the two boards
    bool companies[SIDES][UNITS_MAX];
    bool marks;
    bool status; // with the facts that say the same
    bool goals;  // with the objectives held
    bool searches;
} Likeness;

extern const Likeness UNLIKE_BATTLE;

Likeness likeness_between(Viewpoint one, Viewpoint other);

// Whether view_gist is surely the same for both.
bool likeness_of_gists(Viewpoint one, Viewpoint other);
