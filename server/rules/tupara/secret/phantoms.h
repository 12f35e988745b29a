// False stands, which only a human umpire can plant. One is on the board as any revealed stand is, so all
// that its enemy sees, asks or shoots goes as it would for a real one. It is found out where it would have to
// fight, die or hold ground.
#pragma once

#include "server/rules/tupara/secret/battle.h"

// Shows the stand to be nothing, if it is a false one. False for a real stand, which is left alone.
bool phantom_expose(const Play *play, Seat side, int stand);

// Whether one of the enemy's stands in view is near enough to see through a false stand there.
bool phantom_is_seen_through(const Board *board, Seat side, Point at);

// Exposes one that is. False if there was none.
bool phantoms_meet(const Play *play, Seat side);

// Exposes those that could decide who holds an objective.
void phantoms_yield_ground(const Play *play);
