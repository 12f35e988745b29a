// What each unit is called in a battle. No two of a side's are called the same.
#include "server/rules/campaign/secret/battle.h"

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

static bool is_taken(const Host *host, const Contingent *named) {
    for (const Contingent *earlier = host->contingents; earlier < named; earlier++) {
        if (text_equal(earlier->name, named->name)) {
            return true;
        }
    }
    return false;
}

void fight_name_units(const Campaign *campaign, BattleRecord *battle) {
    for (Host *host = battle->hosts; host < battle->hosts + SIDES; host++) {
        FOR_CONTINGENTS (contingent, host) {
            const Unit *unit = fight_unit(campaign, contingent);
            int part = contingent->part;
            contingent->type = unit->type;
            do {
                name_part(contingent->name, unit, part++);
            } while (is_taken(host, contingent));
        }
    }
}
