#include "server/scenarios/players.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/seating.h"
#include "server/rules/teams.h"
#include "server/scenarios/scenario.h"

bool scenario_has_teams(const json_t *resolved) {
    const Ruleset *ruleset = ruleset_named(lookup_text(resolved, "ruleset"));
    return json_object_get(resolved, "commanders") != NULL && ruleset != NULL && ruleset->front == NULL;
}

int scenario_players_max(const Ruleset *ruleset, const Setting *setting, int side) {
    if (ruleset->teams == NULL) {
        return 1;
    }
    Truth *truth = ruleset->create(setting);
    TeamUnit units[TEAM_UNITS_MAX];
    int count = ruleset->teams->units(ruleset->outlook(truth, side), units);
    ruleset->destroy(truth);
    return int_clamp(count, 1, TEAM_MAX);
}

static const char *side_text(const json_t *scenario, int side, const char *key) {
    return lookup_text(seating_side_member(scenario, side), key);
}

static void add_commander(json_t *commanders, const json_t *scenario, int side, int number) {
    const char *role = side_text(scenario, side, "role");
    const char *name = side_text(scenario, side, "name");
    char shortened[SCENARIO_TITLE_MAX + 1 - (sizeof " 1" - 1)];
    text_format(shortened, sizeof shortened, "%s", name);
    json_t *commander = json_object();
    wire_set_text(commander, "role", number > 0 ? phrase("%s-%d", role, number).text : role);
    wire_set_text(commander, "name", number > 0 ? phrase("%s %d", shortened, number).text : name);
    wire_set_text(commander, "side", role);
    json_array_append_new(commanders, commander);
}

static json_t *commanders_for(const json_t *scenario, const int sizes[SIDES_MAX], int sides) {
    json_t *commanders = json_array();
    for (int side = 0; side < sides; side++) {
        for (int number = 1; number <= sizes[side]; number++) {
            add_commander(commanders, scenario, side, sizes[side] > 1 ? number : 0);
        }
    }
    return commanders;
}

// A seat's role is its side's with a number, so it may be too long, or be another side's.
static void check_roles(const json_t *scenario, int side, int size, Field count) {
    const char *role = side_text(scenario, side, "role");
    for (int number = 1; number <= size; number++) {
        Phrase numbered = phrase("%s-%d", role, number);
        if (strlen(numbered.text) >= ROLE_SIZE) {
            field_fault(count, "must be 1, as the role \"%s\" would be over %d characters long.",
                        numbered.text, ROLE_SIZE - 1);
        } else if (seating_find_side(scenario, numbered.text) != NONE) {
            field_fault(count, "would give a seat the role \"%s\", which another side has.", numbered.text);
        }
    }
}

static void check_units(const Ruleset *ruleset, const json_t *scenario, int side, int size, Field count) {
    Setting *setting = ruleset->read_setting(field_root(scenario, count.refusal));
    if (setting == NULL) {
        return;
    }
    int most = scenario_players_max(ruleset, setting, side);
    ruleset->free_setting(setting);
    if (size > most) {
        field_fault(count, "can be at most %d, as %s has no more units to share out.", most,
                    side_text(scenario, side, "name"));
    }
}

static int read_size(const Ruleset *ruleset, const json_t *scenario, int side, Field players) {
    Field count = field_at(players, side_text(scenario, side, "role"));
    int size = field_int_or(count, 1, TEAM_MAX, 1);
    if (size > 1 && ruleset->teams == NULL) {
        field_fault(count, "must be 1, as these rules have no teams.");
    } else if (size > 1) {
        check_roles(scenario, side, size, count);
        check_units(ruleset, scenario, side, size, count);
    }
    return size;
}

bool scenario_set_players(json_t *resolved, Field players) {
    const Ruleset *ruleset = ruleset_named(lookup_text(resolved, "ruleset"));
    players.in_form = false; // its path names the side
    if (ruleset->front != NULL) {
        return !field_present(players) ||
               (json_is_object(players.json) && json_object_size(players.json) == 0) ||
               field_fault(players,
                           "is only for a battle: a campaign has a seat for each of its commanders.");
    }
    json_object_del(resolved, "commanders");
    int sides = int_min(seating_side_count(resolved), SIDES_MAX);
    const char *roles[SIDES_MAX + 1] = {NULL};
    for (int side = 0; side < sides; side++) {
        roles[side] = side_text(resolved, side, "role");
    }
    if (field_present(players)) {
        field_keys(players, roles);
    }
    int sizes[SIDES_MAX] = {0};
    int seats = 0;
    for (int side = 0; side < sides; side++) {
        sizes[side] = read_size(ruleset, resolved, side, players);
        seats += sizes[side];
    }
    if (seats > SEATS_MAX) {
        field_fault(players, "come to %d seats, and a game has at most %d.", seats, SEATS_MAX);
    }
    if (seats > sides && !refused(players.refusal)) {
        json_object_set_new(resolved, "commanders", commanders_for(resolved, sizes, sides));
    }
    return !refused(players.refusal);
}

void scenario_check_teams(Field resolved) {
    if (!scenario_has_teams(resolved.json) || refused(resolved.refusal)) {
        return;
    }
    Field listed = field_at(resolved, "commanders");
    json_t *sizes = json_object();
    for (int i = 0, count = field_list(listed, SEATS_MIN, SEATS_MAX); i < count; i++) {
        const char *side = field_text(field_at(field_item(listed, i), "side"), ROLE_SIZE - 1);
        wire_set_int(sizes, side, lookup_int(sizes, side) + 1);
    }
    json_t *due = json_copy((json_t *)resolved.json);
    scenario_set_players(due, field_root(sizes, &(Refusal){0}));
    if (!json_equal(json_object_get(due, "commanders"), listed.json)) {
        field_fault(listed, "are not seats that these sides could have.");
    }
    json_decref(due);
    json_decref(sizes);
}
