// Sight that has a range: whether one piece sees another, and how well, for the ground, the walls and the
// weather. The rules are those of docs/rules/open-reference.md#spotting, and their numbers are data.
#pragma once

#include "server/tabletop/sightline.h"
#include "server/tabletop/walls.h"

enum { PERCENT = 100, WAYPOINTS_MAX = 64 };

typedef enum { UNSEEN, SEEN_FAR, SEEN_NEAR } Sighting;

typedef struct {
    Tabletop table;
    const Walls *walls;
    const WallSet *open;
    const Walls *added_walls; // which are features too, and are never open; or NULL
    const Disc *screens;      // such as smoke
    int screen_count;
    const int *seen_at; // for each kind of ground, a percentage
    int visibility;     // the percentage that the light and the weather leave
    int high_ground;    // a percentage
    int touch;
    int needs[2]; // the roll for a far sighting: in the open, and concealed
} Optics;

// A piece, as it sees and is seen.
typedef struct {
    Point at;
    int radius;
    Heading facing;
    int arc;
    int far;
    int near;
    int seen_at; // a percentage; with 0 it is found only by touch
} Body;

// One piece looking for another.
typedef struct {
    const Body *spotter;
    const Body *target;
    int roll;         // NO_ROLL if none is needed
    int16_t *blocker; // the wall that last stood between them, which is tried first; or NONE
} Look;

enum { NO_ROLL = INT32_MAX };

// UNSEEN unless it is at least that good, which may spare tracing the line.
Sighting optics_sight(const Optics *optics, Look look, Sighting least);

// False if they are too far apart for any sighting, whatever lies between.
bool optics_is_in_range(const Optics *optics, const Body *spotter, const Body *target);

// What is left of one of a spotter's ranges at that place, for a usual piece in the open.
int optics_range(const Optics *optics, Point at, int range);

// shade.c: gives a mark the outline of the ground where the spotter would see such a piece.
void optics_shade(const Optics *optics, const Body *spotter, json_t *mark);

// Whether anything blocks the line, at whatever range. It sets the wall or the feature, or else NONE.
bool optics_is_blocked(const Optics *optics, Segment line, int *wall, int *feature);

// Whether a wall blocks sight along the line.
bool optics_is_walled(const Optics *optics, Segment line);

// As walls_stop, for all the walls.
Point optics_stop(const Optics *optics, Segment path, int gap);

// The points, in one straight line, that the spotter or the target passes through.
typedef struct {
    Point points[WAYPOINTS_MAX];
    int count;
} Waypoints;

// Of the `wanted` points, a bit for each, the first at which the sighting is at least that good; or NONE.
// `mover` is one of the two in the look.
int optics_first_along(const Optics *optics, Look look, const Body *mover, const Waypoints *way,
                       uint64_t wanted, Sighting least);
