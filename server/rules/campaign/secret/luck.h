// A day's chances. Each comes from one secret draw of a commander's own dice, made as the turn opens, and
// from what the chance is about. So nothing that he cannot see shifts one of his, and a preview is exact.
#pragma once

#include "common/rng.h"

enum { LUCK_RANGE = 1 << 30 };

typedef enum { LUCK_ESTIMATE, LUCK_SCOUTS, LUCK_LETTER, LUCK_LOST, LUCK_CAPTURED, LUCK_SCREEN } LuckKind;

// From 0 to count - 1.
static inline int luck_below(int luck, LuckKind kind, int subject, int count) {
    Rng rng = rng_seeded((uint64_t)luck << 32 | (uint64_t)subject << 3 | kind);
    return rng_below(&rng, count);
}

static inline bool luck_befalls(int luck, LuckKind kind, int subject, int chance) {
    return luck_below(luck, kind, subject, PERCENT) < chance;
}
