// The fire that a party could give, and would get back, wherever it stood.
#pragma once

#include "server/computer/tupara/approach.h"
#include "server/rules/tupara/known/sight.h"

// The waypoints that a foe sees, a bit for each.
typedef struct {
    uint8_t bits[WAYPOINTS_MAX / 8];
} Vista;

// The known enemy's hold on the chart, for one decision.
typedef struct {
    const Situation *situation;
    Post posts[STANDS_MAX]; // this and the next are in the order of the foes
    Vista vistas[STANDS_MAX];
    int guns[WAYPOINTS_MAX];               // how many could react to a move there
    const Element *targets[WAYPOINTS_MAX]; // the nearest in sight from there, or NULL
    Danger danger;
} Overwatch;

// Each is the worth of one volley.
typedef struct {
    double given;
    double taken;
} Exchange;

void overwatch_read(Overwatch *overwatch, const Situation *situation);

// For so many firers with the leader, at a waypoint, or where they are if that is NONE. They would lie down.
Exchange exchange_at(const Overwatch *overwatch, const Element *leader, int stands, int waypoint);
