// Getting about the map: distances, a courier's way, and a force's path and pace along it.
#pragma once

#include "server/rules/campaign/known/troops.h"

enum { FAR_AWAY = 1 << 24 };

// A march that stays on one route. A force that does not move has `from` equal to `to`.
typedef struct {
    int site;
    int from; // along the route, ends included
    int to;
} Stride;

// Fills in the theatre's `distance`.
void ways_measure(Theatre *theatre);

// The site of the route that joins two places, or NONE.
int way_between(const Theatre *theatre, int a, int b);

// The place at a route's other end, or NONE if this place is at neither.
int way_beyond(const Route *route, int place);

// A place, if `along` is at an end of the route.
Spot way_spot(const Theatre *theatre, int site, int along);

// How far along a route a spot lies, ends included; NONE if it is not on it.
int way_along(const Theatre *theatre, int site, Spot spot);
Point way_point(const Theatre *theatre, Spot spot);

// The points of a stretch of route, after its first. Returns how many there are.
int way_points(const Theatre *theatre, Stride stretch, Point points[BENDS_MAX + 1]);

// In minutes of ordinary marching.
int way_distance(const Theatre *theatre, Spot from, Spot to);

// The first stretch of the shortest way, no longer than `minutes`. The spots must differ.
Stride way_toward(const Theatre *theatre, Spot from, Spot to, int minutes);

// Where a force's order ends: its own spot, if it has no path.
Spot path_end(const Force *force);

// Lengthens its path to the goal by the quickest way. False if it cannot get there, or the path is too long.
bool path_extend(const Theatre *theatre, Paces paces, Force *force, Spot goal);

// The rest of the next route on its path, and the next hour of that. It does not move if it has no path, or
// cannot take that route.
Stride path_leg(const Theatre *theatre, Paces paces, const Force *force);
Stride path_stride(const Theatre *theatre, Paces paces, const Force *force);

// Moves it, and strikes off a place or a stop that it has reached.
void path_take(const Theatre *theatre, Force *force, Stride stride, int hour);

// Where a force that is to join another makes for: where that one is going.
Spot path_rendezvous(const Troops *troops, const Force *force);

// Gives it a new path to there, if it has one.
void path_follow(const Theatre *theatre, Paces paces, Force *force, Spot rendezvous);

// What will come of a force's march from that hour if it meets nobody.
typedef struct {
    int arrives; // the hour, or NONE if it cannot
    Spot at_dusk;
} Forecast;

Forecast path_forecast(const Theatre *theatre, Paces paces, Force force, int hour);
