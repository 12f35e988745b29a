// The scenario that a fight yields, and what its result does.
#include "tests/unit/campaign/district.h"

#include "protocol/lookup.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/seeded_dice.h"
#include "server/scenarios/scenario.h"

#define UMPIRED "'umpire': true, 'options': {'publishes_itself': true"
#define LONE(role, side, at, type)                                                                           \
    "{'role': '" role "', 'name': 'X', 'side': '" side "', 'forces': [{'name': 'Picket', 'at': '" at         \
    "', 'units': [{'name': 'Picket', 'type': '" type "'}]}]}"

enum { CROWN, IWI };

static void both_fight(void) {
    order(COLONEL, "{'verb': 'choose', 'contact': 'c1', 'choice': 'fight'}");
    order(RANGATIRA, "{'verb': 'choose', 'contact': 'c1', 'choice': 'fight'}");
}

static void attack_the_pa(const char *patch, const char *defence) {
    district_open(patch);
    order(RANGATIRA, phrase("{'verb': '%s', 'piece': 'f1'}", defence).text);
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'pa'}");
    deadline();
    both_fight();
}

// Resolved, and kept until the next call but one.
static json_t *scenario(void) {
    static json_t *kept[2];
    json_t *file = CAMPAIGN_FRONT.scenario((Truth *)district(), 1);
    json_decref(kept[0]);
    kept[0] = kept[1];
    kept[1] = scenario_resolve(file, NULL, &(Refusal){0});
    json_decref(file);
    assert_non_null(kept[1]);
    return kept[1];
}

static json_t *item(const json_t *parent, const char *key, int index) {
    return json_array_get(json_object_get(parent, key), (size_t)index);
}

static json_t *side(Seat seat) {
    return item(scenario(), "sides", seat);
}

// What a side is shown before anybody has deployed, with the spectators' part of the scenario.
static json_t *first_sight(Seat seat) {
    json_t *resolved = scenario();
    const Ruleset *tupara = ruleset_named("tupara");
    Setting *setting = tupara->read_setting(field_root(resolved, &(Refusal){0}));
    Truth *truth = tupara->create(setting);
    json_t *view = tupara->project(tupara->outlook(truth, seat));
    json_t *sight = json_pack("[oOOOO]", json_deep_copy(view), json_object_get(resolved, "briefing"),
                              json_object_get(resolved, "title"), json_object_get(resolved, "options"),
                              item(resolved, "sides", seat));
    json_decref(view);
    tupara->destroy(truth);
    tupara->free_setting(setting);
    return sight;
}

TEST(the_attacker_is_told_nothing_of_the_defence) {
    attack_the_pa(NULL, "hold");
    json_t *expected = first_sight(CROWN);
    for (const char *const *defence = WORDS("dig_in", "ambush"); *defence != NULL; defence++) {
        district_open(NULL);
        order(RANGATIRA, "{'verb': 'split', 'piece': 'f1', 'unit': 'u1', 'stands': 4}");
        order(RANGATIRA, "{'verb': 'march', 'piece': 'f2', 'to': 'kainga'}");
        order(RANGATIRA, phrase("{'verb': '%s', 'piece': 'f1'}", *defence).text);
        order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'pa'}");
        deadline();
        both_fight();
        assert_int_equal(lookup_int(item(side(IWI), "units", 0), "stands"), 2);
        json_t *sight = first_sight(CROWN);
        assert_true(json_equal(sight, expected));
        json_decref(sight);
    }
    json_decref(expected);
}

TEST(diggers_have_works_and_an_ambush_is_hidden_unless_it_was_found) {
    attack_the_pa(NULL, "hold");
    assert_false(lookup_flag(item(side(IWI), "units", 0), "hidden"));
    assert_null(json_object_get(side(IWI), "works"));

    attack_the_pa(NULL, "dig_in");
    json_t *diggers = side(IWI);
    assert_int_equal(2 * lookup_int(item(diggers, "works", 0), "count") +
                         lookup_int(item(diggers, "works", 1), "count"),
                     6);

    attack_the_pa(NULL, "ambush");
    assert_true(lookup_flag(item(side(IWI), "units", 0), "hidden"));
    assert_false(lookup_flag(item(side(CROWN), "units", 0), "hidden"));

    district_open("{'rules': {'scouts': {'find': 100}}}");
    order(RANGATIRA, "{'verb': 'ambush', 'piece': 'f1'}");
    order(COLONEL, "{'verb': 'scout', 'piece': 'f1', 'to': 'pa'}");
    deadline();
    deadline();
    both_fight();
    assert_false(lookup_flag(item(side(IWI), "units", 0), "hidden"));
}

TEST(columns_enter_by_their_routes_onto_the_same_ground) {
    attack_the_pa(NULL, "hold");
    json_t *from_the_west = scenario();
    assert_int_equal(lookup_int(item(from_the_west, "sides", CROWN), "facing"), 90);

    district_open_seeded(NULL, 2);
    order(COLONEL, "{'verb': 'split', 'piece': 'f1', 'unit': 'u2'}");
    Troops *troops = &district()->troops[COLONEL];
    force_move(troops_force(troops, 1), (Spot){5, 0}, 0); // the kāinga, to the south
    district()->beliefs[COLONEL].troops = *troops;
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'pa'}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f2', 'to': 'pa'}");
    deadline();
    both_fight();
    json_t *pincer = scenario();
    assert_true(json_equal(json_object_get(pincer, "terrain"), json_object_get(from_the_west, "terrain")));
    json_t *crown = item(pincer, "sides", CROWN);
    assert_int_equal(lookup_int(crown, "facing"), 0);
    assert_null(json_object_get(item(crown, "units", 0), "arrives"));
    assert_int_equal(lookup_point(json_object_get(item(crown, "units", 1), "arrives"), "at").x, 1);
}

TEST(one_stand_against_one_is_a_skirmish_and_is_lost_with_half_its_men) {
    attack_the_pa("{'commanders': [" LONE("colonel", "crown", "camp", "mounted") ", " LONE(
                      "major", "crown", "port", "gun") ", " LONE("rangatira", "iwi", "pa", "maori") "]}",
                  "hold");
    assert_string_equal(lookup_text(scenario(), "ruleset"), "skirmish");
    assert_int_equal(json_array_size(json_object_get(side(IWI), "men")), 8);
    assert_int_equal(lookup_int(side(CROWN), "horses"), 8);

    SeededDice dice = seeded_dice(&(Rng){0}, 3);
    Herald herald = {.seating = {3, false}};
    BattleResult result = {CROWN, {{1, 0, 1, 0, 0, 0, 0, 1}, {0, 1, 1, 0, 1, 0, 0, 1}}};
    CAMPAIGN_FRONT.take_result((Truth *)district(), 1, &result, &dice.dice, &herald);
    herald_clear(&herald);
    assert_seen(COLONEL, "campaign.roster.0.lost", "0");
    assert_seen(RANGATIRA, "campaign.roster.0.lost", "1");
}

TEST(a_side_may_have_a_role_that_no_seat_can) {
    attack_the_pa(
        "{'sides': [{'role': 'umpire', 'name': 'A'}, {'role': 'spectator', 'name': 'B'}], "
        "'places': [{'id': 'camp', 'name': 'Camp', 'kind': 'ford', 'at': [4, 8]}, "
        "{'id': 'pa', 'name': 'Pā', 'kind': 'pa', 'at': [20, 8]}], "
        "'routes': [{'from': 'camp', 'to': 'pa', 'kind': 'road', 'hours': 4}], "
        "'commanders': [" LONE("colonel", "umpire", "camp", "maori") ", " LONE(
            "major", "spectator", "pa", "gun") ", " LONE("rangatira", "spectator", "pa", "maori") "]}",
        "hold");
    order(MAJOR, "{'verb': 'choose', 'contact': 'c1', 'choice': 'fight'}");
    assert_string_equal(lookup_text(scenario(), "attacker"), "umpire-side");
    assert_string_equal(lookup_text(side(IWI), "role"), "spectator-side");
}

static void assert_constabulary(int fielded, int recovering, int lost) {
    const Troops *troops = &district()->troops[COLONEL];
    assert_int_equal(troops->forces[0].stands[0], fielded);
    assert_int_equal(seen_number(COLONEL, "campaign.roster.0.recovering"), recovering);
    assert_int_equal(seen_number(COLONEL, "campaign.roster.0.lost"), lost);
}

TEST(losses_apply_once_partly_recover_and_can_be_corrected) {
    const char *result =
        "{'verb': 'result', 'battle': 'e1', 'winner': 'iwi', 'losses': {'colonel.f1.u1': 5}}";
    attack_the_pa("{" UMPIRED "}}", "hold");
    assert_has(refusal_of(UMPIRE, "{'verb': 'correct', 'battle': 'e1'}"), "no result yet");
    assert_has(
        refusal_of(UMPIRE,
                   "{'verb': 'result', 'battle': 'e1', 'winner': 'iwi', 'losses': {'colonel.f1.u2': 3}}"),
        "0 to 2");
    assert_has(
        refusal_of(UMPIRE,
                   "{'verb': 'result', 'battle': 'e1', 'winner': 'iwi', 'losses': {'major.f1.u1': 1}}"),
        "major.f1.u1");
    order(UMPIRE, "{'verb': 'set_battles', 'recovery': 40}");
    order(UMPIRE, result);
    assert_constabulary(3, 2, 3);
    assert_seen(COLONEL, "campaign.forces.f1.where.site", "ford");
    assert_seen(RANGATIRA, "campaign.forces.f1.where.site", "pa");
    assert_true(was_told(RANGATIRA, "You lost no stands. The enemy lost 5 stands."));
    assert_has(refusal_of(UMPIRE, result), "already has its result");

    order(UMPIRE, "{'verb': 'correct', 'battle': 'e1', 'losses': {'colonel.f1.u1': 3}}");
    assert_constabulary(5, 1, 2);
    deadline();
    assert_constabulary(5, 1, 2);
    deadline();
    assert_constabulary(6, 0, 2);
    order(UMPIRE, "{'verb': 'correct', 'battle': 'e1', 'losses': {'colonel.f1.u1': 0}}");
    assert_constabulary(8, 0, 0);
    assert_false(was_told(MAJOR, "fight at"));
}

TEST(a_battle_that_drags_on_goes_to_the_computer_unless_it_is_for_the_table) {
    attack_the_pa(NULL, "hold");
    deadline();
    assert_seen(COLONEL, "campaign.contacts.c1.battle.method", "online");
    deadline();
    assert_seen(COLONEL, "campaign.contacts.c1.battle.method", "bots");
    assert_has(refusal_of(COLONEL, "{'verb': 'delegate', 'battle': 'c1', 'undo': true}"), "no such battle");

    attack_the_pa("{" UMPIRED "}}", "hold");
    order(UMPIRE, "{'verb': 'fight_by', 'battle': 'e1', 'method': 'table'}");
    deadline();
    deadline();
    assert_seen(COLONEL, "campaign.contacts.c1.battle.method", "table");
}

static void lose_a_stand_from_each(int units) {
    char *roster = NULL;
    char *losses = NULL;
    for (int i = 1; i <= units; i++) {
        text_add(
            &roster, ",",
            phrase("{'name': 'The Taranaki Volunteer Rifles, company %d', 'type': 'loose_order'}", i).text);
        text_add(&losses, ",", phrase("'colonel.f1.u%d': 1", i).text);
    }
    char text[2000];
    text_format(text, sizeof text,
                "{" UMPIRED
                "}, 'commanders': [{'role': 'colonel', 'name': 'X', 'side': 'crown', 'forces': [{'name': "
                "'Column', 'at': 'camp', 'units': [%s]}]}," LONE(
                    "major", "crown", "port", "mounted") "," LONE("rangatira", "iwi", "pa", "maori") "]}",
                roster);
    attack_the_pa(text, "hold");
    order(UMPIRE, "{'verb': 'set_battles', 'recovery': 0}");
    text_format(text, sizeof text, "{'verb': 'result', 'battle': 'e1', 'winner': 'iwi', 'losses': {%s}}",
                losses);
    order(UMPIRE, text);
    free(roster);
    free(losses);
}

TEST(a_long_list_of_losses_is_whole_or_else_a_total) {
    lose_a_stand_from_each(8);
    assert_true(was_told(COLONEL, "Volunteer Rifles, company 8. The enemy lost"));
    lose_a_stand_from_each(12);
    assert_true(was_told(COLONEL, "You lost 12 stands. The enemy lost"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_attacker_is_told_nothing_of_the_defence),
        cmocka_unit_test(diggers_have_works_and_an_ambush_is_hidden_unless_it_was_found),
        cmocka_unit_test(columns_enter_by_their_routes_onto_the_same_ground),
        cmocka_unit_test(one_stand_against_one_is_a_skirmish_and_is_lost_with_half_its_men),
        cmocka_unit_test(a_side_may_have_a_role_that_no_seat_can),
        cmocka_unit_test(losses_apply_once_partly_recover_and_can_be_corrected),
        cmocka_unit_test(a_battle_that_drags_on_goes_to_the_computer_unless_it_is_for_the_table),
        cmocka_unit_test(a_long_list_of_losses_is_whole_or_else_a_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
