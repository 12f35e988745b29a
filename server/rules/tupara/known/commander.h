// Commanders (section 10).
#pragma once

#include "server/rules/tupara/known/army.h"

// The command stand that this stand must see in order to move, or NONE if it needs none or has none.
int commander_needed_by(Viewpoint view, int stand);

// 10.2: whether it is in command at the start of a move. `commander` is its unit's, or NONE.
bool commander_allows_move(Viewpoint view, int commander, int stand, Refusal *refusal);

// 10.3: the best bonus that a commander near it, or it itself, can give to a rally or a climb.
int commander_bonus(Viewpoint view, int stand);
