// Plans the legs of a move, for one stand or a group (3.4), from what the mover knows.
#pragma once

#include "server/rules/tupara/known/route.h"
#include "server/rules/tupara/known/verb.h"

// A manoeuvre being planned.
typedef struct {
    Viewpoint view;
    Crowd crowd;
    Party party;  // who is called, the leader first and then by distance from him
    Party column; // the leader, and the file behind him
    Manoeuvre *manoeuvre;
} March;

// Ready, on its feet, and with a move left.
bool march_is_in_power_of(Viewpoint view, int stand, Refusal *refusal);

// Free to move, pivot or assault: that, and in command.
bool march_is_open_to(Viewpoint view, int stand, Refusal *refusal);

// Keeps those of the called who `may` go and belong with the leader.
bool march_open(March *march, Viewpoint view, Called called, Aptitude *may, Manoeuvre *manoeuvre,
                Refusal *refusal);

// Whether the stand has a leg in it.
bool march_moves(const Manoeuvre *manoeuvre, int stand);

Leg *march_add(March *march, int stand, Segment path);

// Adds a leg that takes the stand to its place beside or behind the leader. NULL if it cannot keep up.
Leg *march_follow(March *march, int stand);

// 10.2: leaves out any who would end out of sight of their command stand. A refusal if the leader would.
bool march_close(March *march, Refusal *refusal);

// Fills `with` with the stand and all who could go with it, generals too. Returns how many others are of its
// unit.
int march_company(Viewpoint view, int stand, Aptitude *may, Party *with);

// move.c: a plain move, for the queue to plan as well as the `move` command.
bool move_plan(Viewpoint view, Called called, Point to, Plan *plan, Refusal *refusal);
