// How near each side is to winning, by what one viewer knows.
#pragma once

#include "server/rules/skirmish/secret/victory.h"

typedef struct {
    Possession camps[SIDES]; // each side's, of the enemy's camp
    int least[SIDES];        // the casualties that it is known to have caused
    int most[SIDES];         // with every felled counter that the viewer has not looked under
} Standing;

Standing standing_of(Known known);

// An object with the view's `goals`, if the game is not over.
json_t *goals_of_skirmish(Known known);
