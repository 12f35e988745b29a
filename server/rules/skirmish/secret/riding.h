// Horses.
#pragma once

#include "server/rules/skirmish/secret/play.h"

// If he is riding, parts him from his horse, which moves aside.
void riding_unseat(Play *play, Piece rider);
