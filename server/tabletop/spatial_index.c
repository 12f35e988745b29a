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

void spatial_index_add(SpatialIndex *index, int feature, Box bounds) {
    Strips *strips = &index->words[feature / FEATURES_A_WORD];
    uint64_t bit = UINT64_C(1) << (feature % FEATURES_A_WORD);
    enter(strips->columns, bit, strip_of(index, bounds.low.x), strip_of(index, bounds.high.x));
    enter(strips->rows, bit, strip_of(index, bounds.low.y), strip_of(index, bounds.high.y));
    index->word_count = int_max(index->word_count, feature / FEATURES_A_WORD + 1);
}

uint64_t spatial_index_word(const SpatialIndex *index, int word, Box box) {
    const Strips *strips = &index->words[word];
    return strips->columns[strip_of(index, box.high.x)].started &
           strips->columns[strip_of(index, box.low.x)].unended &
           strips->rows[strip_of(index, box.high.y)].started &
           strips->rows[strip_of(index, box.low.y)].unended;
}

FeatureSet spatial_index_near(const SpatialIndex *index, Box box) {
    FeatureSet near = {{0}};
    for (int word = 0; word < index->word_count; word++) {
        near.words[word] = spatial_index_word(index, word, box);
    }
    return near;
}
