#include "server/scenarios/roster/troops.h"

#include "server/scenarios/roster/spelling.h"

enum { NAMES_MAX = 4 };

typedef struct {
    const char *word;
    const char *names[NAMES_MAX]; // the first is the one that Kohu writes
} Meaning;

// Tupara's troops, with the other names that its rules page and its pieces give them.
static const Meaning TYPES[] = {
    {"close_order", {"Close order", "close order foot", "close order infantry"}},
    {"loose_order", {"Loose order", "loose order foot", "loose order infantry"}},
    {"maori", {"Māori", "Māori foot", "kūpapa"}},
    {"mounted", {"Mounted", "cavalry"}},
    {"gun", {"Gun", "guns", "field gun"}},
    {"heavy_gun", {"Heavy gun", "heavy guns"}},
    {"mortar", {"Mortar", "mortars"}},
    {"rocket", {"Rocket", "rockets"}},
    {"sniper", {"Sniper", "snipers"}},
    {"general", {"General"}},
    {NULL, {NULL}},
};

static const Meaning QUALITIES[] = {
    {"green", {"Green"}},
    {"regular", {"Regular", "regulars"}},
    {"veteran", {"Veteran", "veterans"}},
    {NULL, {NULL}},
};

static const Meaning *meanings_in(Column column) {
    return column == TYPE ? TYPES : QUALITIES;
}

const char *troops_word(Column column, const char *text) {
    for (const Meaning *meaning = meanings_in(column); meaning->word != NULL; meaning++) {
        for (int i = 0; i < NAMES_MAX && meaning->names[i] != NULL; i++) {
            if (spelling_matches(text, meaning->names[i])) {
                return meaning->word;
            }
        }
    }
    return NULL;
}

const char *troops_name(Column column, const char *word) {
    for (const Meaning *meaning = meanings_in(column); meaning->word != NULL; meaning++) {
        if (text_equal(meaning->word, word)) {
            return meaning->names[0];
        }
    }
    return word;
}

Phrase troops_choices(Column column) {
    Phrase choices = {""};
    for (const Meaning *meaning = meanings_in(column); meaning->word != NULL; meaning++) {
        phrase_add(&choices, meaning[1].word != NULL ? ", " : " or ", meaning->names[0]);
    }
    return choices;
}
