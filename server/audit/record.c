#include "server/audit/record.h"

#include "protocol/lookup.h"
#include "server/scenarios/scenario.h"

enum { WORD_MAX = 64, CONTAINERS_FREE = 10000, BYTES_A_CONTAINER = 8 };

Digest record_digest(Field hex) {
    Digest digest = {{0}};
    if (!json_is_string(hex.json) || !text_from_hex(digest.bytes, DIGEST_SIZE, json_string_value(hex.json))) {
        field_fault(hex, "must be %d hexadecimal digits.", 2 * DIGEST_SIZE);
    }
    return digest;
}

Field record_entry(const Record *record, int index, Refusal *refusal) {
    return field_item(field_at(field_root(record->json, refusal), "commands"), index);
}

static void read_heading(Record *record, Field root) {
    if (json_object_get(root.json, "commands") == NULL) {
        refuse(root.refusal, "bad_field", "This is not the record of a Kohu game: it has no \"commands\".");
    }
    if (field_int(field_at(root, "format"), 1, INT32_MAX) > RECORD_FORMAT) {
        field_fault(field_at(root, "format"), "needs a newer Kohu: this one reads %d.", RECORD_FORMAT);
    }
    record->ruleset = field_text(field_at(root, "ruleset"), WORD_MAX);
    if (!field_present(field_at(field_at(root, "dice"), "key"))) {
        field_fault(field_at(field_at(root, "dice"), "key"),
                    "is missing, as in an umpire's copy of a game that is not over.");
    }
    record->dice_key = record_digest(field_at(field_at(root, "dice"), "key"));
    record->commitment = record_digest(field_at(field_at(root, "dice"), "commitment"));
}

// Only as much as every release's scenarios have, since this may not be one that we can play.
static void read_scenario(Record *record, Field scenario) {
    record->scenario = scenario.json;
    if (!text_equal(field_text(field_at(scenario, "ruleset"), WORD_MAX), record->ruleset)) {
        field_fault(field_at(scenario, "ruleset"), "must be the same as the record's \"ruleset\".");
    }
    Field sides = field_at(scenario, seating_key(scenario.json));
    field_list(sides, SEATS_MIN, SEATS_MAX);
    record->seating = refused(scenario.refusal) ? BATTLE : seating_of(scenario.json);
    FOR_SEATS (seat, record->seating) {
        record->roles[seat] = field_text(field_at(field_item(sides, seat), "role"), ROLE_SIZE - 1);
    }
    record->roles[UMPIRE] = "umpire";
    record->roles[SPECTATORS] = "spectator";
}

static void read_entry(Field entry, int revision) {
    int given = field_int(field_at(entry, "revision"), 1, INT32_MAX);
    if (given != revision) {
        field_fault(entry, "is step %d where step %d should be, so a step was dropped, added or moved.",
                    given, revision);
    }
    field_int(field_at(entry, "rules_revision"), 1, INT32_MAX);
    field_text(field_at(entry, "kind"), WORD_MAX);
}

// An empty object takes three bytes in a file and hundreds in memory. No record is nearly so dense.
static bool is_too_dense(const char *bytes, size_t size) {
    size_t containers = 0;
    for (size_t i = 0; i < size; i++) {
        containers += bytes[i] == '{' || bytes[i] == '[';
    }
    return containers > CONTAINERS_FREE + size / BYTES_A_CONTAINER;
}

bool record_open(Record *record, const char *bytes, size_t size, Refusal *refusal) {
    *record = (Record){0};
    if (size == 0) {
        return refuse(refusal, "bad_json", "The record is empty.");
    }
    if (is_too_dense(bytes, size)) {
        return refuse(refusal, "bad_json",
                      "This is not the record of a Kohu game: it is nearly all brackets.");
    }
    record->json = scenario_parse(bytes, size, refusal);
    Field root = field_root(record->json, refusal);
    read_heading(record, root);
    read_scenario(record, field_at(root, "scenario"));
    record->entry_count = field_list(field_at(root, "commands"), 1, INT32_MAX);
    for (int i = 0; i < record->entry_count && !refused(refusal); i++) {
        read_entry(record_entry(record, i, refusal), i + 1);
    }
    return !refused(refusal);
}

void record_close(Record *record) {
    json_decref(record->json);
    *record = (Record){0};
}

Game *record_new_game(const Record *record, Refusal *refusal) {
    Refusal why = {0};
    scenario_check_shared(field_root(record->scenario, &why));
    Game *game = refused(&why) ? NULL : game_create(record->scenario, &record->dice_key, &why);
    if (game == NULL) {
        refuse(refusal, "bad_field", "The record's scenario cannot be played. %s", why.message);
    }
    return game;
}

static int rules_revision_of(const Record *record, int index) {
    Refusal unheard = {0};
    return field_int(field_at(record_entry(record, index, &unheard), "rules_revision"), 1, INT32_MAX);
}

int record_repeatable(const Record *record) {
    const Ruleset *ruleset = ruleset_named(record->ruleset);
    int count = 0;
    while (ruleset != NULL && count < record->entry_count &&
           rules_revision_of(record, count) == ruleset->revision) {
        count++;
    }
    return count;
}

Phrase record_why_unrepeatable(const Record *record) {
    const Ruleset *ruleset = ruleset_named(record->ruleset);
    if (ruleset == NULL) {
        return phrase("This Kohu does not have the \"%s\" rules.", record->ruleset);
    }
    int first = record_repeatable(record);
    Phrase opening = first > 0 ? phrase("From step %d the game", first + 1) : phrase("The game");
    return phrase("%s was played under revision %d of the %s rules, and this Kohu has revision %d.",
                  opening.text, rules_revision_of(record, first), ruleset->name, ruleset->revision);
}

// Such as: government's "fire". A word that could steer a terminal is left out.
static Phrase describe(const json_t *entry) {
    const char *verb = lookup_text(json_object_get(entry, "command"), "verb");
    const char *role = lookup_text(entry, "role");
    Phrase words =
        phrase("%.32s%s\"%.32s\"", role, role[0] ? "'s " : "", verb[0] ? verb : lookup_text(entry, "kind"));
    json_t *text = json_string(words.text); // NULL if it was cut in the middle of a character
    bool fit = text != NULL && text_is_plain(words.text);
    json_decref(text);
    return fit ? words : phrase("unreadable");
}

bool record_refuse_entry(const Record *record, int index, Refusal *refusal, const char *format, ...) {
    char cause[sizeof refusal->message];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    Field entry = record_entry(record, index, refusal);
    return refuse(refusal, "mismatch", "Step %d (%s, %s): %s", index + 1, entry.path,
                  describe(entry.json).text, cause);
}
