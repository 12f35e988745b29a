// Where things may go during the set-up.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

int setup_features_left(const Board *board, FeatureKind kind);
int setup_nearest_corner(const Board *board, Point at);

// His place in the notebook's list of guards, or NOBODY.
int setup_post_of(const Notebook *notebook, int man);

// Whether a guard there would be clear of the pieces, and at least `gap` from those already posted.
bool setup_guard_is_clear(const Board *board, Point at, const Notebook *notebook, int gap);

int counters_in_game(const Board *board);
