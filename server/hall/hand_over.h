// What changes outside the game when the umpire hands a seat over: its link, its webhook and who plays it.
#pragma once

#include "server/hall/room.h"

// For a step whose `handing` is done. The first is part of the step's transaction, and the second comes just
// before it is published.
void hand_over_write(Store *store, const Room *room, const Step *step);
void hand_over_heed(Room *room, const Step *step);
