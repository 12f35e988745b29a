// The staff who deploy an army for its player, and what they think a place is worth.
#pragma once

#include "common/rng.h"
#include "server/rules/tupara/known/route.h"

enum { NEIGHBOURHOOD = 4 * INCH };

typedef struct {
    Viewpoint view;
    Army *army;
    const Side *side;
    Rng *rng;
    int candidates;
    Point objective;
    Point enemy;                // the middle of his ground
    const Shape *unguarded;     // an objective that the party being posted should hold, or NULL
    const Stand *fixed_comrade; // one of its unit that the scenario has placed, or NULL
    bool secret_garrison;       // nothing will do but for all of the party to hide in that objective
} Staff;

// Whether the stand starts hidden if it is put in a feature.
bool staff_would_hide(const Staff *staff, const Stand *stand);

// Both are in inches nearer the objective, and both draw on the staff's chance.
int worth_of_works(const Staff *staff, const OwnWorks *own, Point at);
int worth_of_layout(const Staff *staff, const Crowd *crowd, const Party *party);
