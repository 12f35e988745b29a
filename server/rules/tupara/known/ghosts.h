// Ghosts (section 13): markers under which a hidden unit, or nothing, moves; and coming out of hiding.
#pragma once

#include "server/rules/tupara/known/army.h"

// 13.3: whether a marker there would be in the open, in sight of a revealed enemy.
bool ghost_is_seen_through(const Board *board, Seat side, Point at);

// The same, or sharing a feature with one.
bool ghost_is_exposed(const Board *board, Seat side, Point at);

// 13.4: whether all that is under it could hide in its feature.
bool ghost_has_room(Viewpoint view, int ghost);

// The unit's marker, or NONE.
int ghost_of_unit(const Army *army, int unit);

// Takes the marker off, and stands its unit about the place, hidden. False if they do not all fit its
// feature.
bool ghost_set_down(Viewpoint view, Army *army, int ghost, Party *party);

static inline bool side_has_ghosts(const Ground *ground, Seat side) {
    return ground->rules.options.ghosts && ground->sides[side].hidden;
}
