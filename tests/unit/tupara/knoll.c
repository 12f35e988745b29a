#include "tests/unit/tupara/knoll.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/computer/tupara/strategy.h"
#include "server/rules/tupara/known/verb.h"
#include "server/rules/tupara/known/works.h"
#include "server/scenarios/scenario.h"
#include "tests/support/sitting.h"

enum { COMMAND_LIMIT = 5000, LONGEST_INITIATIVE = 60 };

// A knoll to the north, a wood to either side of it, a belt of bush across the middle and a wood to start
// from.
static const char *const THE_KNOLL =
    "{'format': 1, 'name': 'knoll', 'ruleset': 'tupara', 'title': 'Knoll', 'summary': 'A test.',"
    " 'briefing': ['A test.'], 'table': {'width': 24, 'depth': 30}, 'attacker': 'british',"
    " 'clock': {'start': '08:00', 'end': '10:00'}, 'victory': {'objectives': ['knoll'], 'at_time': 'maori'},"
    " 'terrain': [{'id': 'knoll', 'kind': 'hill', 'outline': [[8, 2], [16, 2], [16, 8], [8, 8]]},"
    "  {'kind': 'bush', 'outline': [[1, 2], [6, 2], [6, 9], [1, 9]]},"
    "  {'kind': 'bush', 'outline': [[18, 2], [23, 2], [23, 9], [18, 9]]},"
    "  {'kind': 'bush', 'outline': [[1, 12], [23, 12], [23, 18], [1, 18]]},"
    "  {'kind': 'bush', 'outline': [[7, 22], [17, 22], [17, 28], [7, 28]]}],"
    " 'sides': ["
    "  {'role': 'british', 'name': 'British', 'summary': 'Attack.', 'briefing': ['Attack.'],"
    "   'zones': [{'id': 'south', 'outline': [[0, 21], [24, 21], [24, 30], [0, 30]]}]},"
    "  {'role': 'maori', 'name': 'Māori', 'summary': 'Defend.', 'briefing': ['Defend.'], 'facing': 180,"
    "   'zones': [{'id': 'north', 'outline': [[0, 0], [24, 0], [24, 10], [0, 10]]}]}]}";

static json_t *deeds;

void deeds_forget(void) {
    json_decref(deeds);
    deeds = NULL;
}

int deeds_count(const char *deed) {
    return (int)lookup_int(deeds, deed);
}

static void note(Viewpoint view, const char *deed) {
    Phrase key = phrase("%s %s", view.board->ground->seats[viewpoint_seat(view)].role, deed);
    deeds = deeds != NULL ? deeds : json_object();
    wire_set_int(deeds, key.text, lookup_int(deeds, key.text) + 1);
}

// The computer would cover for an illegal command with a random one, so this looks before it does.
static bool decide_watched(void *notes, Outlook outlook, const Manner *manner, Rng *rng, AnyCommand *any) {
    Viewpoint view = viewpoint_of(outlook);
    const Command *command = (const Command *)any;
    assert_true(TUPARA_STRATEGY.decide(notes, outlook, manner, rng, any));
    assert_true(command_check(view, command, &(Plan){0}, UNHEARD));
    assert_in_range(viewpoint_agenda(view)->actions, 0, LONGEST_INITIATIVE);

    const char *verb = command->verb->name;
    const Stand *stand = command->stand == NONE ? NULL : &view.army->stands[command->stand];
    note(view, verb);
    if (command->verb == &VERB_ORDER) {
        note(view, phrase("%s %s", verb, ORDER_WORDS[command->order]).text);
    } else if (command->works != NONE) {
        note(view, phrase("%s works", verb).text);
    } else if (stand != NULL) {
        note(view, phrase("%s %s", verb, stand->base.troop == GHOST ? "ghost" : "stand").text);
        note(view, phrase("%s by %s", verb, army_type_of(view.army, command->stand)->word).text);
    }
    if (stand != NULL && stand_is_hidden(stand) &&
        stand_starts_hidden(view.board->ground, view.army, stand) &&
        works_holding(view.board, view.army, &stand->base) != NULL) {
        note(view, "lies in works");
    }
    return true;
}

Result knoll_play(const json_t *scenario, BotKind attacker, BotKind defender, uint64_t seed) {
    Strategy watched = TUPARA_STRATEGY;
    watched.decide = decide_watched;
    Fixture fixture = {ruleset_named("tupara"),
                       scenario,
                       {{attacker, .strategy = attacker != BOT_RANDOM ? &watched : NULL},
                        {defender, .strategy = defender != BOT_RANDOM ? &watched : NULL}},
                       .command_limit = COMMAND_LIMIT};
    Setting *setting = fixture.ruleset->read_setting(field_root(scenario, &(Refusal){0}));
    Result result = match_play(&fixture, setting, seed);
    fixture.ruleset->free_setting(setting);
    assert_true(result.finished);
    return result;
}

json_t *knoll_with(const char *attacker, const char *defender, const char *more) {
    json_t *file = json_quoted(THE_KNOLL);
    json_t *sides = json_object_get(file, "sides");
    json_object_update_new(json_array_get(sides, ATTACKER), json_quoted(attacker));
    json_object_update_new(json_array_get(sides, DEFENDER), json_quoted(defender));
    json_object_update_new(file, json_quoted(more ? more : "{}"));
    if (json_is_null(json_object_get(file, "attacker"))) {
        json_object_del(file, "attacker");
    }
    Refusal refusal = {0};
    json_t *scenario = scenario_resolve(file, NULL, &refusal);
    json_decref(file);
    assert_string_equal(refusal.message, "");
    return scenario;
}

static const char *first_undone(const char *const *wanted) {
    while (*wanted != NULL && lookup_int(deeds, *wanted) > 0) {
        wanted++;
    }
    return *wanted;
}

void expect_deeds(json_t *scenario, const char *const *wanted) {
    deeds_forget();
    for (int seed = 1; seed <= SEEDS && first_undone(wanted) != NULL; seed++) {
        knoll_play(scenario, BOT_KEEN, BOT_KEEN, seed);
    }
    json_decref(scenario);
    if (first_undone(wanted) != NULL) {
        fail_msg("never seen: %s", first_undone(wanted));
    }
}
