// The state of a man's guns.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

// Which of his guns it is, or NOBODY if he does not carry one.
int guns_slot(const Board *board, int man, int gun);

// Whether he can fire the deed's gun, in the deed's way, at anything.
bool guns_check_ready(const Board *board, const Deed *deed, Refusal *refusal);

bool guns_can_blaze(const Board *board, int man, int gun);

// Such as "loaded" or "1 of 2 loaded".
Phrase guns_describe(const Gun *gun, const GunState *state);

// Gives the man all his guns, loaded and in good order.
void guns_issue(Board *board, int man);
