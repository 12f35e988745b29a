// Numbers with their working, and dice as they fell.
#pragma once

#include "protocol/wire.h"
#include "server/rules/dice.h"

enum {
    TERMS_MAX = 12,
    POOL_MAX = 24,
};

typedef struct {
    Modified to;
    int total;
    int count;
    const char *labels[TERMS_MAX];
    int values[TERMS_MAX];
} Tally;

typedef struct {
    int count;
    int faces[POOL_MAX];
} Throw;

static inline void tally_add(Tally *tally, const char *label, int value) {
    if (value != 0) {
        tally->total += value;
        tally->labels[tally->count] = label;
        tally->values[tally->count++] = value;
    }
}

// The number of dice that a total stands for.
static inline int tally_dice(const Tally *tally) {
    return int_clamp(tally->total, 0, POOL_MAX);
}

static inline void tally_show(json_t *parent, const Tally *tally) {
    for (int i = 0; i < tally->count; i++) {
        wire_term(parent, tally->to, tally->labels[i], tally->values[i]);
    }
}

static inline int throw_count(const Throw *throw, int face) {
    return dice_count(throw->faces, throw->count, face, face);
}
