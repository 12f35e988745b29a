#include "server/rules/tupara/known/gazetteer.h"

Gazetteer gazetteer_of(Box table) {
    Gazetteer gazetteer = {0};
    while (int_max(table.high.x, table.high.y) >> gazetteer.shift >= STRIPS) {
        gazetteer.shift++;
    }
    return gazetteer;
}

// What lies off the table counts as in the strip at its edge.
static int strip_of(const Gazetteer *gazetteer, int coordinate) {
    return int_min(int_max(coordinate, 0) >> gazetteer->shift, STRIPS - 1);
}

static void enter(Strip strips[STRIPS], uint64_t bit, int first, int last) {
    for (int i = 0; i < STRIPS; i++) {
        strips[i].started |= i >= first ? bit : 0;
        strips[i].unended |= i <= last ? bit : 0;
    }
}

void gazetteer_add(Gazetteer *gazetteer, int feature, Box bounds) {
    Sheet *sheet = &gazetteer->sheets[feature / FEATURES_A_WORD];
    uint64_t bit = UINT64_C(1) << (feature % FEATURES_A_WORD);
    enter(sheet->columns, bit, strip_of(gazetteer, bounds.low.x), strip_of(gazetteer, bounds.high.x));
    enter(sheet->rows, bit, strip_of(gazetteer, bounds.low.y), strip_of(gazetteer, bounds.high.y));
    gazetteer->sheet_count = int_max(gazetteer->sheet_count, feature / FEATURES_A_WORD + 1);
}

uint64_t gazetteer_word(const Gazetteer *gazetteer, int word, Box box) {
    const Sheet *sheet = &gazetteer->sheets[word];
    return sheet->columns[strip_of(gazetteer, box.high.x)].started &
           sheet->columns[strip_of(gazetteer, box.low.x)].unended &
           sheet->rows[strip_of(gazetteer, box.high.y)].started &
           sheet->rows[strip_of(gazetteer, box.low.y)].unended;
}

FeatureSet gazetteer_near(const Gazetteer *gazetteer, Box box) {
    FeatureSet near = {{0}};
    for (int word = 0; word < gazetteer->sheet_count; word++) {
        near.words[word] = gazetteer_word(gazetteer, word, box);
    }
    return near;
}
