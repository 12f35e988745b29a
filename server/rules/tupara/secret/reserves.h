// Reinforcements that come on by the clock (14.2).
#pragma once

#include "server/rules/tupara/secret/battle.h"

// Brings on every unit of the side that is due.
void reserves_bring_on(const Umpire *umpire, Seat side);
