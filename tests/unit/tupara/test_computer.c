// The keen computer: that it beats random play, and that it does each thing that a player would, when the
// moment calls for it. Most games here are on a small table, with the stands put where the lesson needs them.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/computer/tupara/strategy.h"
#include "server/rules/tupara/known/verb.h"
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/observers.h"
#include "server/scenarios/players.h"
#include "server/scenarios/scenario.h"
#include "server/simulate/match.h"
#include "tests/support/check.h"
#include "tests/support/sitting.h"

enum { ATTACKER, DEFENDER, COMMAND_LIMIT = 5000, SEEDS = 12, LONGEST_INITIATIVE = 40 };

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

static const char *const TWO_COMPANIES = "{'units': [{'name': 'A', 'type': 'close_order', 'stands': 3},"
                                         "           {'name': 'B', 'type': 'loose_order', 'stands': 3}]}";
static const char *const HIDDEN_TAUA =
    "{'hidden': true, 'units': [{'name': 'Taua', 'type': 'maori', 'stands': 3}]}";

// What the keen bots did: a count for each "ROLE VERB", and for "ROLE order KIND" and "ROLE move ghost".
static json_t *deeds;

static void note(Viewpoint view, const char *deed) {
    Phrase key = phrase("%s %s", view.board->ground->seats[viewpoint_seat(view)].role, deed);
    wire_set_int(deeds, key.text, lookup_int(deeds, key.text) + 1);
}

// The computer would cover for an illegal command with a random one, so this looks before it does.
static bool decide_watched(void *notes, Outlook outlook, Rng *rng, AnyCommand *any) {
    Viewpoint view = viewpoint_of(outlook);
    const Command *command = (const Command *)any;
    assert_true(TUPARA_STRATEGY.decide(notes, outlook, rng, any));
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
    }
    if (stand != NULL && stand_is_hidden(stand) &&
        stand_starts_hidden(view.board->ground, view.army, stand) &&
        works_holding(view.board, view.army, &stand->base) != NULL) {
        note(view, "lies in works");
    }
    return true;
}

static Result play(const json_t *scenario, BotKind attacker, BotKind defender, uint64_t seed) {
    Strategy watched = TUPARA_STRATEGY;
    watched.decide = decide_watched;
    Fixture fixture = {ruleset_named("tupara"),
                       scenario,
                       {{attacker, attacker == BOT_KEEN ? &watched : NULL},
                        {defender, defender == BOT_KEEN ? &watched : NULL}},
                       .command_limit = COMMAND_LIMIT};
    Setting *setting = fixture.ruleset->read_setting(field_root(scenario, &(Refusal){0}));
    Result result = match_play(&fixture, setting, seed);
    fixture.ruleset->free_setting(setting);
    assert_true(result.finished);
    return result;
}

// The knoll with these members added to each side, and `more`, which may be NULL, to the whole.
static json_t *knoll_with(const char *attacker, const char *defender, const char *more) {
    json_t *file = json_quoted(THE_KNOLL);
    json_t *sides = json_object_get(file, "sides");
    json_object_update_new(json_array_get(sides, ATTACKER), json_quoted(attacker));
    json_object_update_new(json_array_get(sides, DEFENDER), json_quoted(defender));
    json_object_update_new(file, json_quoted(more ? more : "{}"));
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

// Plays keen against keen until every deed has been seen. Takes the scenario.
static void expect_deeds(json_t *scenario, const char *const *wanted) {
    json_object_clear(deeds);
    for (int seed = 1; seed <= SEEDS && first_undone(wanted) != NULL; seed++) {
        play(scenario, BOT_KEEN, BOT_KEEN, seed);
    }
    json_decref(scenario);
    if (first_undone(wanted) != NULL) {
        fail_msg("never seen: %s", first_undone(wanted));
    }
}

TEST(it_deploys_spends_its_points_and_mans_its_works) {
    const char *defender = "{'hidden': true, 'points': 3, 'works': [{'type': 'trench', 'count': 1}],"
                           " 'units': [{'name': 'Taua', 'type': 'maori', 'stands': 3}]}";
    expect_deeds(knoll_with(TWO_COMPANIES, defender, NULL),
                 WORDS("british place stand", "maori buy", "maori place works", "maori lies in works"));
}

TEST(it_advances_scouts_fights_and_recovers) {
    expect_deeds(knoll_with(TWO_COMPANIES, HIDDEN_TAUA, NULL),
                 WORDS("british move", "british fire", "british rally", "british assault", "british fight",
                       "maori fire", "maori react", "maori promote"));
}

// The belt of bush is the defender's ground here, so it must be searched on the way to the knoll.
TEST(it_stays_in_new_cover_to_search_it) {
    const char *defender =
        "{'hidden': true, 'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [3, 3]}]}],"
        " 'zones': [{'id': 'north', 'outline': [[0, 0], [24, 0], [24, 19], [0, 19]]}]}";
    expect_deeds(knoll_with(TWO_COMPANIES, defender, NULL), WORDS("british search"));
}

TEST(it_waits_for_a_target_in_the_open_and_then_for_an_ambush) {
    const char *attacker = "{'units': [{'name': 'A', 'type': 'loose_order', 'stands': [{'at': [3, 12.5]}]}]}";
    const char *defender =
        "{'hidden': true, 'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [3, 8]}]}]}";
    expect_deeds(knoll_with(attacker, defender, "{'first': 'maori'}"),
                 WORDS("maori order open", "maori order ambush"));
}

TEST(it_turns_to_face_an_enemy_behind_it) {
    const char *attacker = "{'units': [{'name': 'A', 'type': 'close_order', 'stands': [{'at': [12, 13]}]}]}";
    const char *defender =
        "{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [12, 5], 'facing': 0}]}]}";
    expect_deeds(knoll_with(attacker, defender, "{'first': 'maori'}"), WORDS("maori pivot"));
}

TEST(it_moves_ghosts) {
    expect_deeds(
        knoll_with(TWO_COMPANIES,
                   "{'hidden': true, 'dummies': 2, 'units': [{'name': 'T', 'type': 'maori', 'stands': 3}]}",
                   "{'options': {'ghosts': true}, 'first': 'maori'}"),
        WORDS("maori sneak", "maori move ghost"));
}

// The attacker walks on to the empty knoll, which is his unless somebody contests it at once.
TEST(it_hurries_back_to_an_objective_that_is_about_to_fall) {
    const char *attacker = "{'units': [{'name': 'A', 'type': 'mounted', 'stands': [{'at': [16, 11]}]}]}";
    const char *defender = "{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [3, 19.5]}]}]}";
    expect_deeds(knoll_with(attacker, defender, NULL), WORDS("maori move"));
}

TEST(it_tries_suspect_cover_with_fire) {
    const char *attacker = "{'units': [{'name': 'Gun', 'type': 'gun', 'stands': [{'at': [12, 11]}]}]}";
    const char *defender = "{'hidden': true, 'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [3, "
                           "3], 'facing': 0}]}]}";
    expect_deeds(knoll_with(attacker, defender, NULL), WORDS("british recon"));
}

TEST(its_guns_batter_a_palisade) {
    const char *attacker = "{'units': [{'name': 'Gun', 'type': 'heavy_gun', 'stands': [{'at': [12, 25]}]}]}";
    const char *defender = "{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [12, 4]}]}]}";
    const char *pa =
        "{'terrain': [{'id': 'knoll', 'kind': 'camp', 'outline': [[8, 2], [16, 2], [16, 8], [8, 8]]},"
        "             {'kind': 'palisade', 'line': [[8, 2], [8, 8], [16, 8], [16, 2]]}]}";
    expect_deeds(knoll_with(attacker, defender, pa), WORDS("british bombard"));
}

TEST(it_seeks_out_the_enemy_where_there_is_no_objective) {
    const char *terms = "{'victory': {'losses': {'maori': 2}, 'at_time': 'maori'}}";
    expect_deeds(knoll_with(TWO_COMPANIES, HIDDEN_TAUA, terms), WORDS("british move", "british fire"));
}

#define BLIND_OPTIONS "'options': {'double_blind': true, 'quick_start': true}"

TEST(double_blind_it_explores_unseen_ground_for_an_enemy) {
    const char *defender = "{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [3, 3]}]}]}";
    const char *terms = "{" BLIND_OPTIONS ", 'victory': {'losses': {'maori': 1}, 'at_time': 'maori'}}";
    expect_deeds(knoll_with(TWO_COMPANIES, defender, terms), WORDS("british move", "british fire"));
}

// The verb of a lone defender's first command, with the attacker out of sight. `mark` may be NULL.
static Phrase first_verb(const char *place, const char *more, const Point *mark) {
    Phrase defender =
        phrase("{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': %s, 'facing': 0}]}]}", place);
    json_t *scenario =
        knoll_with("{'units': [{'name': 'A', 'type': 'close_order', 'stands': [{'at': [22, 29]}]}]}",
                   defender.text, more);
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_KEEN);
    Battle *battle = (Battle *)snapshot_truth(sitting.game->now);
    if (mark != NULL) {
        last_seen_add(&((BlindBattle *)battle)->memories[DEFENDER].foes,
                      (LastSeen){*mark, CLOSE_ORDER, battle->board.time, 1});
        observers_settle(battle);
    }
    json_t *command = sitting_decide(&sitting, DEFENDER);
    Phrase verb = phrase("%s", lookup_text(command, "verb"));
    json_decref(command);
    sitting_close(&sitting);
    json_decref(scenario);
    return verb;
}

TEST(double_blind_it_goes_to_look_at_an_objective_that_it_cannot_see) {
    assert_string_equal(first_verb("[3, 19.5]", "{'first': 'maori', " BLIND_OPTIONS "}", NULL).text, "move");
    assert_string_equal(
        first_verb("[3, 19.5]", "{'first': 'maori', 'options': {'quick_start': true}}", NULL).text, "pass");
}

TEST(double_blind_it_faces_a_last_seen_mark_on_unseen_ground) {
    const char *more = "{'first': 'maori', " BLIND_OPTIONS "}";
    assert_string_equal(first_verb("[12, 11]", more, &(Point){12 * INCH, 20 * INCH}).text, "pivot");
    assert_string_equal(first_verb("[12, 11]", more, &(Point){12 * INCH, 15 * INCH}).text, "pass");
    assert_string_equal(first_verb("[12, 11]", more, NULL).text, "pass");
}

static const char *const DUG_IN_TAUA =
    "{'hidden': true, 'points': 3, 'works': [{'type': 'rifle_pit', 'count': 2}],"
    " 'units': [{'name': 'T', 'type': 'maori', 'stands': 2}, {'name': 'U', 'type': 'maori', 'stands': 2}]}";

// An order for a team-mate's piece is illegal, which decide_watched would notice.
TEST(each_seat_of_a_team_plays_its_own_units_to_the_end) {
    static const char *const FORMS[] = {"{}", "{'options': {'double_blind': true}}",
                                        "{'options': {'double_blind': true, 'own_eyes': true}}"};
    json_t *players = json_quoted("{'british': 2, 'maori': 2}");
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        json_t *scenario = knoll_with(TWO_COMPANIES, DUG_IN_TAUA, FORMS[form]);
        assert_true(scenario_set_players(scenario, field_root(players, &(Refusal){0})));
        expect_deeds(scenario,
                     WORDS("british-1 move", "british-2 move", "maori-1 buy", "maori-2 order open"));
    }
    json_decref(players);
}

// As for a client that reconnects before each suggestion.
TEST(it_finishes_deploying_although_its_notes_are_always_lost) {
    enum { COMMANDS_MAX = 30 };
    json_t *scenario = knoll_with(TWO_COMPANIES, DUG_IN_TAUA, NULL);
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_KEEN);
    for (int commands = 0; sitting.game->now->status.phase == PHASE_SETUP; commands++) {
        assert_in_range(commands, 0, COMMANDS_MAX);
        Seat seat = sitting_asked(&sitting, 0);
        computer_forget(sitting.bots[seat]);
        json_t *command = sitting_decide(&sitting, seat);
        Step *step = game_command(sitting.game, seat, command, &(Refusal){0});
        assert_non_null(step);
        sitting_commit(&sitting, step);
        step_free(step);
        json_decref(command);
    }
    sitting_close(&sitting);
    json_decref(scenario);
}

// docs/computer.md has the figures for hundreds of games. This is enough to notice a bot that has gone wrong.
TEST(it_beats_random_play_on_either_side_of_each_stock_scenario) {
    static const char *const STOCK[] = {"puketutu", "puketakauere", "te-ngutu"};
    enum { ROUNDS = 2, LOSSES_FORGIVEN = 1 };
    int lost = 0;
    for (int game = 0; game < ROUNDS * COUNT_OF(STOCK); game++) {
        json_t *scenario = scenario_patched(STOCK[game % COUNT_OF(STOCK)], NULL);
        lost += play(scenario, BOT_KEEN, BOT_RANDOM, game).winner != ATTACKER;
        lost += play(scenario, BOT_RANDOM, BOT_KEEN, game).winner != DEFENDER;
        json_decref(scenario);
    }
    assert_in_range(lost, 0, LOSSES_FORGIVEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_deploys_spends_its_points_and_mans_its_works),
        cmocka_unit_test(it_advances_scouts_fights_and_recovers),
        cmocka_unit_test(it_stays_in_new_cover_to_search_it),
        cmocka_unit_test(it_waits_for_a_target_in_the_open_and_then_for_an_ambush),
        cmocka_unit_test(it_turns_to_face_an_enemy_behind_it),
        cmocka_unit_test(it_moves_ghosts),
        cmocka_unit_test(it_hurries_back_to_an_objective_that_is_about_to_fall),
        cmocka_unit_test(it_tries_suspect_cover_with_fire),
        cmocka_unit_test(its_guns_batter_a_palisade),
        cmocka_unit_test(it_seeks_out_the_enemy_where_there_is_no_objective),
        cmocka_unit_test(double_blind_it_explores_unseen_ground_for_an_enemy),
        cmocka_unit_test(double_blind_it_goes_to_look_at_an_objective_that_it_cannot_see),
        cmocka_unit_test(double_blind_it_faces_a_last_seen_mark_on_unseen_ground),
        cmocka_unit_test(each_seat_of_a_team_plays_its_own_units_to_the_end),
        cmocka_unit_test(it_finishes_deploying_although_its_notes_are_always_lost),
        cmocka_unit_test(it_beats_random_play_on_either_side_of_each_stock_scenario),
    };
    deeds = json_object();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    json_decref(deeds);
    return failures;
}
