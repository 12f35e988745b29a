// A guess at the enemy's secret victory terms. A scenario usually gives the two sides orders of the same
// sort, so it starts from one's own.
#pragma once

#include "server/rules/inference.h"

// In pieces that count, the dead too.
typedef struct {
    int own;
    int enemy;
    int enemy_losses;
} Strengths;

// If the side has a secret limit of losses the enemy gets one too, at a like share of his strength and not
// yet reached. He gets about half of its secret terms that score points. `guess` starts empty.
void guess_terms(TermList *guess, const TermList *own, Seat side, Strengths strengths, Rng *rng);
