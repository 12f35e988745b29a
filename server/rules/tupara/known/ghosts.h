// Ghosts (section 13): markers under which a hidden unit, or nothing, moves.
#pragma once

#include "server/rules/tupara/secret/battle.h"

// 13.3: whether a marker there would be in the open, in sight of a revealed enemy.
bool ghost_is_seen_through(const Board *board, Seat side, Point at);

// The same, or sharing a feature with one.
bool ghost_is_exposed(const Board *board, Seat side, Point at);

// 13.4: whether all that is under it could hide in its feature.
bool ghost_has_room(Viewpoint view, int ghost);

// Shows what is under it: its unit's stands are placed about it, or the dummy is removed.
void ghost_resolve(const Umpire *umpire, Seat side, int ghost);

// Removes the side's dummies that lie hidden in the feature. The finder sees nothing, as there is nothing.
void ghosts_lose_dummies(const Umpire *umpire, Seat side, int feature);
