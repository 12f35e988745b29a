// Twins of one step. They check a step that has a rightful disclosure, at which twins that live on would
// part.
#pragma once

#include "tests/properties/compare.h"

// Changes every secret that is kept from the observer, and takes the step again. Where the judge then gives
// him the same facts, he must get the same bytes. Where it does not, the changes are halved and each half is
// tried. So in the end each has been shown to be invisible, unless by itself it alters a fact that the rules
// give him.
void step_twins_try(const Comparison *comparison, const Game *game, Happening happening,
                    const JudgedStep *original, Rng *rng);
