// Checks what all scenarios share, and fills in the rules table and the options.
#include "server/scenarios/resolve.h"

#include "common/spelling.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/seating.h"
#include "server/scenarios/edition.h"
#include "server/scenarios/house_rules.h"
#include "server/scenarios/lesson.h"
#include "server/scenarios/pace.h"
#include "server/scenarios/players.h"
#include "server/scenarios/scenario.h"

#include <string.h>

enum {
    SCENARIO_FORMAT = 1,
    PARAGRAPHS_MAX = 40,
    OPTIONS_MAX = 63,
};

static const char *read_slug(Field field) {
    const char *slug = field_keyword(field, ROLE_SIZE - 1);
    if (strspn(slug, "abcdefghijklmnopqrstuvwxyz0123456789-_") != strlen(slug)) {
        field_fault(field, "may hold only small letters, digits, hyphens and underscores.");
    }
    return slug;
}

// It is limited in bytes too, since it is put into phrases of a fixed size.
static void check_name(Field name) {
    field_text(name, SCENARIO_TITLE_MAX);
    field_name(name, SCENARIO_TITLE_MAX);
}

static void check_paragraphs(Field list) {
    int count = field_list(list, 0, PARAGRAPHS_MAX);
    for (int i = 0; i < count; i++) {
        field_text(field_item(list, i), PARAGRAPH_MAX);
    }
}

static bool is_taken(const json_t *members, const char *role, int index) {
    bool taken = text_equal(role, "spectator") || text_equal(role, "umpire");
    for (int earlier = 0; earlier < index; earlier++) {
        taken |= lookup_is(json_array_get(members, (size_t)earlier), "role", role);
    }
    return taken;
}

static void check_alliances(Field scenario, int count) {
    Field sides = field_at(scenario, "sides");
    for (int i = 0; i < count; i++) {
        Field alliance = field_at(field_item(sides, i), "alliance");
        if (field_present(alliance)) {
            check_name(alliance);
        }
    }
    if (count > 0 && seating_allies(scenario.json, 0) == seating_all_sides(scenario.json)) {
        field_fault(field_at(field_item(sides, count - 1), "alliance"),
                    "leaves nobody to fight, as every side is in it.");
    }
}

static void check_seats(Field scenario) {
    const Ruleset *ruleset = ruleset_named(lookup_text(scenario.json, "ruleset"));
    bool by_commander =
        (ruleset == NULL || ruleset->front != NULL) && field_present(field_at(scenario, "commanders"));
    Field sides = field_at(scenario, by_commander ? "commanders" : "sides");
    int sides_max = ruleset != NULL ? int_max(ruleset->sides_max, SIDES) : SIDES_MAX;
    int count = field_list(sides, SEATS_MIN, by_commander ? SEATS_MAX : sides_max);
    if (!by_commander && sides_max > SIDES) {
        check_alliances(scenario, count);
    }
    for (int i = 0; i < count; i++) {
        Field side = field_item(sides, i);
        const char *role = read_slug(field_at(side, "role"));
        if (!field_is_faulty(field_at(side, "role")) && is_taken(sides.json, role, i)) {
            field_fault(field_at(side, "role"), "cannot be \"%s\", which is taken.", role);
        }
        check_name(field_at(side, "name"));
        field_text_or(field_at(side, "summary"), PARAGRAPH_MAX, "");
        check_paragraphs(field_at(side, "briefing"));
    }
}

void resolve_check_heading(Field file, const char *name_key) {
    if (field_int(field_at(file, "format"), 1, INT32_MAX) > SCENARIO_FORMAT) {
        field_fault(field_at(file, "format"), "needs a newer Kohu: this one reads %d.", SCENARIO_FORMAT);
    }
    read_slug(field_at(file, name_key));
    check_name(field_at(file, "title"));
    field_text_or(field_at(file, "summary"), PARAGRAPH_MAX, "");
    field_text_or(field_at(file, "credits"), PARAGRAPH_MAX, "");
}

static void check_shared_members(Field scenario) {
    resolve_check_heading(scenario, "name");
    field_text_or(field_at(scenario, "date"), SCENARIO_TITLE_MAX, "");
    check_paragraphs(field_at(scenario, "briefing"));
    field_keys(field_at(scenario, "table"), WORDS("width", "depth"));
    check_seats(scenario);
    lesson_check(scenario);
}

void scenario_check_shared(Field scenario) {
    check_shared_members(scenario);
    scenario_check_teams(scenario);
}

static json_t *read_choice(Field field, const json_t *choices) {
    Phrase listed = {""};
    for (size_t i = 0; i < json_array_size(choices); i++) {
        json_t *value = json_object_get(json_array_get(choices, i), "value");
        if (json_is_string(value) &&
            spelling_index_loosely(json_string_value(field.json), WORDS(json_string_value(value))) == 0) {
            field_respell(field, json_string_value(value));
        }
        if (json_equal(value, field.json)) {
            return json_incref(value);
        }
        Phrase shown = json_is_string(value) ? phrase("%s", json_string_value(value))
                                             : phrase("%d", (int)json_integer_value(value));
        phrase_add(&listed, i + 1 < json_array_size(choices) ? ", " : " or ", shown.text);
    }
    field_fault(field, "must be %s.", listed.text);
    return json_null();
}

static json_t *read_option(Field field, const json_t *offered) {
    if (json_object_get(offered, "choices") != NULL) {
        return read_choice(field, json_object_get(offered, "choices"));
    }
    if (json_is_boolean(json_object_get(offered, "default"))) {
        return json_boolean(field_flag_or(field, false));
    }
    return json_integer(field_int(field, lookup_int(offered, "min"), lookup_int(offered, "max")));
}

// Sets each offered option that `chosen` has, and the default of any that has no value yet.
static void choose_options(json_t *values, const json_t *offered, Field chosen) {
    const char *keys[OPTIONS_MAX + 1] = {NULL};
    for (size_t i = 0; i < json_array_size(offered) && i < OPTIONS_MAX; i++) {
        const json_t *option = json_array_get(offered, i);
        keys[i] = lookup_text(option, "key");
        Field value = field_at(chosen, keys[i]);
        if (field_present(value)) {
            json_object_set_new(values, keys[i], read_option(value, option));
        } else if (json_object_get(values, keys[i]) == NULL) {
            json_object_set(values, keys[i], json_object_get(option, "default"));
        }
    }
    if (field_present(chosen)) {
        field_keys(chosen, keys);
    }
}

json_t *resolve_options(Field file, const json_t *offered, const json_t *options) {
    json_t *values = json_object();
    json_t *own = json_deep_copy(options); // which may be respelt
    Field requested = {.json = own, .refusal = file.refusal, .findings = file.findings, .path = "options"};
    choose_options(values, offered, field_at(file, "options"));
    choose_options(values, offered, requested);
    json_decref(own);
    return values;
}

json_t *resolve_file(Field file, const json_t *base, const json_t *options, Image *underlay) {
    check_shared_members(file);
    for (const char *const *key = WORDS("umpire", "level"); *key != NULL; key++) {
        if (field_present(field_at(file, *key))) {
            field_fault(field_at(file, *key), "does not belong in a scenario: it is chosen with each game.");
        }
    }
    if (field_present(field_at(file, "campaign"))) {
        field_fault(field_at(file, "campaign"),
                    "does not belong in a scenario: a campaign adds it to its own battles.");
    }
    pace_read(field_at(file, "player_clock"));

    const Ruleset *ruleset = ruleset_named(lookup_text(file.json, "ruleset"));
    json_t *resolved = json_copy((json_t *)file.json);
    if (ruleset->front == NULL && field_present(field_at(file, "commanders"))) {
        field_fault(field_at(file, "commanders"),
                    "does not belong in a battle: the number of players is chosen with each game.");
        json_object_del(resolved, "commanders");
    }
    wire_list(resolved, "briefing");
    json_t *placement = underlay_read(field_at(file, "underlay"), ruleset->front != NULL, underlay);
    json_object_del(resolved, "underlay");
    if (placement != NULL) {
        json_object_set_new(resolved, "underlay", placement);
    }

    json_object_set_new(resolved, "options",
                        resolve_options(file, json_object_get(base, "options"), options));
    json_t *rules = json_deep_copy(json_object_get(base, "rules"));
    house_rules_apply(rules, field_at(file, "rules"));
    json_object_set_new(resolved, "rules", rules);
    wire_set_int(resolved, "edition", RULES_EDITION);
    return resolved;
}
