// Finds standing room for a unit about a point: in deployment, on arrival, and from under a Ghost.
#pragma once

#include "server/rules/tupara/known/route.h"

// Far off the table, for a piece that has yet to be put down.
#define NOWHERE ((Point){-COORDINATE_MAX / 2, -COORDINATE_MAX / 2})

typedef struct {
    Point at;
    Heading facing;
    bool in_column;
    bool deploying; // so each must be in its zone
} Muster;

// Whether the stand could be set down there. While `deploying` it must be in its zone, and in cover if it has
// to start hidden.
bool gather_allows(const Crowd *crowd, int stand, Point at, bool deploying, Refusal *refusal);

// A sniper or a dummy must start where it can hide.
bool gather_hides(const Ground *ground, const Stand *stand, Point at, Refusal *refusal);

// Takes the party out of the crowd, so that its old places are free.
void gather_lift(Crowd *crowd, const Party *party);

// Gives each of the party a place in the crowd, the first nearest the point, and in the point's own feature
// where there is room. False if one has none, and is left on the point.
bool gather_party(Crowd *crowd, const Party *party, Muster muster);

// Whether the point is in that zone of the side, or in any if `zone` is NONE.
bool zone_holds(const Side *side, int zone, Point at);
int zone_of_stand(const Army *army, const Stand *stand);
