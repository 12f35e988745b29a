// Tupara's rule 11 in a campaign's battle: Europeans always have a general, and Māori have one where their
// commander is present.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/files/battle_scenario.h"

static bool is_of_type(const json_t *unit, Troop type) {
    return lookup_is(unit, "type", STAND_WORDS[type]);
}

static int count_of_type(const json_t *units, Troop type) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(units); i++) {
        count += is_of_type(json_array_get(units, i), type);
    }
    return count;
}

// Guns that serve with Māori foot do not make a side European.
static bool is_european(const json_t *unit, bool with_maori) {
    return is_of_type(unit, CLOSE_ORDER) || is_of_type(unit, LOOSE_ORDER) || is_of_type(unit, MOUNTED) ||
           (!with_maori && !is_of_type(unit, SNIPER));
}

// The European unit that he comes with: one that starts on the table, if any does. NULL if there is none.
static const json_t *escort_among(const json_t *units) {
    bool with_maori = count_of_type(units, MAORI) > 0;
    const json_t *escort = NULL;
    for (size_t i = 0; i < json_array_size(units); i++) {
        const json_t *unit = json_array_get(units, i);
        bool sooner =
            escort == NULL || (json_object_get(escort, "arrives") && !json_object_get(unit, "arrives"));
        escort = sooner && is_european(unit, with_maori) ? unit : escort;
    }
    return escort;
}

// He follows the contingents in the list, so the result counts no loss for him.
static void add_officer(json_t *side, const json_t *escort) {
    json_t *officer = wire_append(side, "units");
    wire_set_text(officer, "name", "Commanding officer");
    wire_set_text(officer, "type", STAND_WORDS[GENERAL]);
    for (const char *const *key = WORDS("hidden", "arrives", "command"); *key != NULL; key++) {
        if (json_object_get(escort, *key) != NULL) {
            json_object_set_new(officer, *key, json_deep_copy(json_object_get(escort, *key)));
        }
    }
    wire_append_text(
        side, "briefing",
        "Your commanding officer is a general. He is on no roster, so the campaign counts no loss "
        "if he falls.");
}

// A commander who rides with Māori foot leads the first unit of them.
static void add_rangatira(json_t *side, const Host *host, int room) {
    Seats placed = 0;
    for (int i = 0; i < host->count && room > 0; i++) {
        const Contingent *contingent = &host->contingents[i];
        json_t *unit = json_array_get(json_object_get(side, "units"), (size_t)i);
        if (contingent->headquarters && is_of_type(unit, MAORI) &&
            (placed & seats_only(contingent->seat)) == 0) {
            wire_set_flag(unit, "general", true);
            wire_append_text(
                side, "briefing",
                phrase("The command stand of %s is also a general.", lookup_text(unit, "name")).text);
            placed |= seats_only(contingent->seat);
            room--;
        }
    }
}

void fight_add_generals(json_t *side, const Host *host) {
    const json_t *units = json_object_get(side, "units");
    const json_t *escort = escort_among(units);
    if (escort != NULL && count_of_type(units, GENERAL) == 0) {
        add_officer(side, escort);
    }
    add_rangatira(side, host, BATTLE_GENERALS_MAX - count_of_type(units, GENERAL));
}
