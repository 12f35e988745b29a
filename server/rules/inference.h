// What a player has inferred from his outlook, beyond what he knows. Worlds are sampled to fit it.
#pragma once

#include "common/rng.h"
#include "server/tabletop/spatial_index.h"
#include "server/tabletop/terms.h"

enum { HIDING_PLACES_MAX = FEATURES_MAX };

typedef struct Inference {
    // How likely each place is to hide a piece of each side, beside the other places. A place is a feature,
    // or in a game with counters a counter.
    float odds[SIDES][HIDING_PLACES_MAX];

    int enemy_strength;   // his pieces that count, with the dead; or 0 to leave that to the ruleset
    TermList enemy_terms; // his secret ones
} Inference;

// One of the first `count` places, in proportion to its odds. NONE if they are all 0.
static inline int inference_draw(const float *odds, int count, Rng *rng) {
    enum { GRAIN = 1 << 20 };
    double left = 0;
    for (int i = 0; i < count; i++) {
        left += odds[i];
    }
    left *= (rng_below(rng, GRAIN) + 0.5) / GRAIN;
    for (int i = 0; i < count; i++) {
        left -= odds[i];
        if (left < 0) {
            return i;
        }
    }
    return NONE;
}
