// Finds the features near a place without looking at the rest, so a crowded map costs little more than a bare
// one. Features always come in the order of their indexes, which the rules rely on to break ties.
#pragma once

#include "server/tabletop/shape.h"

enum {
    FEATURES_MAX = 512,
    FEATURES_A_WORD = 64,
    SET_WORDS = FEATURES_MAX / FEATURES_A_WORD,
    STRIPS = 64, // that the table is cut into, each way
};

typedef struct {
    uint64_t words[SET_WORDS];
} FeatureSet;

// For one word of features: those whose bounds start in or before a strip, and end in or after it.
typedef struct {
    uint64_t started;
    uint64_t unended;
} Strip;

typedef struct {
    Strip columns[STRIPS];
    Strip rows[STRIPS];
} Strips;

typedef struct {
    int shift; // turns a coordinate into a strip
    int word_count;
    Strips words[SET_WORDS];
} SpatialIndex;

SpatialIndex spatial_index_of(Box table);
void spatial_index_add(SpatialIndex *index, int feature, Box bounds);

// Every feature whose bounds touch the box, and perhaps a few more.
FeatureSet spatial_index_near(const SpatialIndex *index, Box box);

// One word of that set.
uint64_t spatial_index_word(const SpatialIndex *index, int word, Box box);

// One word kept outside the index, with the same strips, for features that are added during a game.
void strips_add(Strips *strips, const SpatialIndex *index, int bit, Box bounds);
uint64_t strips_near(const Strips *strips, const SpatialIndex *index, Box box);

static inline bool features_hold(const FeatureSet *set, int feature) {
    return (set->words[feature / FEATURES_A_WORD] >> (feature % FEATURES_A_WORD) & 1) != 0;
}

static inline void features_add(FeatureSet *set, int feature) {
    set->words[feature / FEATURES_A_WORD] |= UINT64_C(1) << (feature % FEATURES_A_WORD);
}

// The first member that is not below `from`, or NONE.
static inline int features_next(const FeatureSet *set, int from) {
    uint64_t wanted = UINT64_MAX << ((unsigned)from % FEATURES_A_WORD);
    for (unsigned word = (unsigned)from / FEATURES_A_WORD; word < SET_WORDS; word++) {
        if ((set->words[word] & wanted) != 0) {
            return (int)word * FEATURES_A_WORD + __builtin_ctzll(set->words[word] & wanted);
        }
        wanted = UINT64_MAX;
    }
    return NONE;
}

// NOLINTBEGIN(bugprone-macro-parentheses): it declares `feature`
#define FOR_FEATURES(feature, set)                                                                           \
    for (int feature = features_next(set, 0); feature != NONE; feature = features_next(set, feature + 1))
// NOLINTEND(bugprone-macro-parentheses)
