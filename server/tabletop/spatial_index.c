#include "server/tabletop/spatial_index.h"

SpatialIndex spatial_index_of(Box table) {
    SpatialIndex index = {0};
    while (int_max(table.high.x, table.high.y) >> index.shift >= STRIPS) {
        index.shift++;
    }
    return index;
}

// What lies off the table counts as in the strip at its edge.
static int strip_of(const SpatialIndex *index, int coordinate) {
    return int_min(int_max(coordinate, 0) >> index->shift, STRIPS - 1);
}

static void enter(Strip strips[STRIPS], uint64_t bit, int first, int last) {
    for (int i = 0; i < STRIPS; i++) {
        strips[i].started |= i >= first ? bit : 0;
        strips[i].unended |= i <= last ? bit : 0;
    }
}

void strips_add(Strips *strips, const SpatialIndex *index, int bit, Box bounds) {
    enter(strips->columns, UINT64_C(1) << bit, strip_of(index, bounds.low.x), strip_of(index, bounds.high.x));
    enter(strips->rows, UINT64_C(1) << bit, strip_of(index, bounds.low.y), strip_of(index, bounds.high.y));
}

uint64_t strips_near(const Strips *strips, const SpatialIndex *index, Box box) {
    return strips->columns[strip_of(index, box.high.x)].started &
           strips->columns[strip_of(index, box.low.x)].unended &
           strips->rows[strip_of(index, box.high.y)].started &
           strips->rows[strip_of(index, box.low.y)].unended;
}

void spatial_index_add(SpatialIndex *index, int feature, Box bounds) {
    strips_add(&index->words[feature / FEATURES_A_WORD], index, feature % FEATURES_A_WORD, bounds);
    index->word_count = int_max(index->word_count, feature / FEATURES_A_WORD + 1);
}

uint64_t spatial_index_word(const SpatialIndex *index, int word, Box box) {
    return strips_near(&index->words[word], index, box);
}

FeatureSet spatial_index_near(const SpatialIndex *index, Box box) {
    FeatureSet near = {{0}};
    for (int word = 0; word < index->word_count; word++) {
        near.words[word] = spatial_index_word(index, word, box);
    }
    return near;
}
