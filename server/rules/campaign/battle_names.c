// What each unit is called in a battle. No two of a side's are called the same.
#include "server/rules/campaign/battle_scenario.h"

#include <string.h>

enum { LETTERS = 26 };

// Nothing for the first part, and then B to Z, AA and so on. Numbers are for a unit's stands.
static Phrase mark_of(int part) {
    if (part < LETTERS) {
        return part == 0 ? (Phrase){""} : phrase(" %c", 'A' + part);
    }
    return phrase(" %c%c", 'A' + part / LETTERS - 1, 'A' + part % LETTERS);
}

static void name_part(char name[BATTLE_NAME_SIZE], const Unit *unit, int part) {
    Phrase mark = mark_of(part);
    char stem[BATTLE_NAME_SIZE];
    text_format(stem, BATTLE_NAME_SIZE - strlen(mark.text), "%s", unit->name);
    text_format(name, BATTLE_NAME_SIZE, "%s%s", stem, mark.text);
}

static bool is_taken(const UnitNames *names, int index) {
    for (int i = 0; i < index; i++) {
        if (text_equal(names->of[i], names->of[index])) {
            return true;
        }
    }
    return false;
}

UnitNames fight_names(const Campaign *campaign, const Host *host) {
    UnitNames names = {0};
    for (int i = 0; i < host->count; i++) {
        int part = host->contingents[i].part;
        do {
            name_part(names.of[i], fight_unit(campaign, &host->contingents[i]), part++);
        } while (is_taken(&names, i));
    }
    return names;
}
