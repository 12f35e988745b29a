// The places that the victory terms make worth taking or keeping, as far as one seat knows them.
#pragma once

#include "server/computer/skirmish/picture.h"

// Lists them in the picture, once it has its contacts.
void objectives_appraise(Picture *picture, Stakes stakes);

// What felling the enemy figure does for them, in enemy casualties.
double objectives_bounty(const Picture *picture, const Contact *enemy);

// What our man would do for them if he stood there.
double objectives_worth(const Picture *picture, const Contact *man, Point at);

// Whether our man stands at an exit that is worth going by.
bool objectives_call_him_off(const Picture *picture, const Contact *man);

// Where somebody there should make for first.
Point objective_heading(const Picture *picture, const Objective *objective, Point from);
