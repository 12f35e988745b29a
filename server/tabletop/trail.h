// The points of a move at which the mover can see and be seen.
#pragma once

#include "server/tabletop/sightline.h"

typedef struct {
    Site site;
    int last_alike; // the last of the unbroken run of points that lie in the same features as this one
} TrailPoint;

typedef struct {
    const Tabletop *table;
    TrailPoint *points; // in order
    int count;
} Trail;

// The two ends of `part`, which lies along the path, and the points between them that are a whole number of
// strides from the path's start.
Trail trail_open(const Tabletop *table, Segment path, Segment part, int stride);
void trail_close(Trail *trail);

// The first point from `first` on that is in sight of the place, or else the trail's count.
int trail_next_in_sight(const Trail *trail, const Site *place, int first);

// Sets the flag of each point that is in sight of the place. One that is set already is not traced.
void trail_mark_in_sight(const Trail *trail, const Site *place, bool *flags);
