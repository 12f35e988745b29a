// From the number of players on each side to a scenario's seats.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/scenarios/players.h"
#include "server/scenarios/scenario.h"
#include "tests/support/check_json.h"
#include "tests/support/sitting.h"

static json_t *side_of(const json_t *scenario, int side) {
    return (json_t *)seating_side_member(scenario, side);
}

static Refusal set_players(json_t *scenario, const char *players) {
    Refusal refusal = {0};
    json_t *request = json_quoted(phrase("{'players': %s}", players).text);
    bool done = scenario_set_players(scenario, field_at(field_form(request, &refusal), "players"));
    assert_int_equal(done, !refused(&refusal));
    json_decref(request);
    return refusal;
}

static void assert_refused(json_t *scenario, const char *players, const char *message) {
    assert_string_equal(set_players(scenario, players).message, message);
    assert_false(scenario_has_teams(scenario));
}

TEST(a_team_is_numbered_and_a_side_of_one_keeps_its_role) {
    json_t *scenario = scenario_patched("tapapa", "{'players': {'government': 2}}");
    assert_json(
        json_object_get(scenario, "commanders"),
        json_quoted("[{'role': 'te-kooti', 'name': 'Te Kooti\\u0027s men', 'side': 'te-kooti'},"
                    " {'role': 'government-1', 'name': 'Government forces 1', 'side': 'government'},"
                    " {'role': 'government-2', 'name': 'Government forces 2', 'side': 'government'}]"));
    json_t *plain = scenario_patched("tapapa", NULL);
    assert_null(set_players(scenario, "{'government': 1, 'te-kooti': 1}").code);
    assert_json(scenario, plain);
    json_decref(scenario);
}

TEST(a_bad_size_or_side_is_named) {
    json_t *scenario = scenario_patched("tapapa", NULL);
    for (const char *const *size = WORDS("0", "5", "-1", "2.5", "'2'", "null", "[]"); *size != NULL; size++) {
        assert_refused(scenario, phrase("{'government': %s}", *size).text,
                       "\"players.government\" must be a whole number from 1 to 4.");
    }
    assert_refused(scenario, "{'goverment': 2}",
                   "\"players.goverment\" is not something Kohu knows. Did you mean \"government\"?");
    assert_refused(scenario, "3", "\"players\" must be an object, in { }.");
    json_decref(scenario);
}

TEST(each_player_needs_a_unit) {
    json_t *scenario = scenario_patched("tapapa", NULL);
    json_t *men = json_object_get(side_of(scenario, 1), "men");
    while (json_array_size(men) > 3) {
        json_array_remove(men, 3);
    }
    assert_refused(
        scenario, "{'government': 4}",
        "\"players.government\" can be at most 3, as Government forces has no more units to share out.");
    assert_null(set_players(scenario, "{'government': 3}").code);
    json_decref(scenario);
}

TEST(a_seats_role_must_fit_and_must_not_be_the_other_sides) {
    json_t *scenario = scenario_patched("tapapa", NULL);
    wire_set_text(side_of(scenario, 0), "role", "government-2");
    assert_refused(
        scenario, "{'government': 2}",
        "\"players.government\" would give a seat the role \"government-2\", which another side has.");
    wire_set_text(side_of(scenario, 0), "role", "a23456789-123456789-123456789z");
    assert_non_null(strstr(set_players(scenario, "{'a23456789-123456789-123456789z': 2}").message,
                           "would be over 31 characters long"));
    wire_set_text(side_of(scenario, 0), "role", "a23456789-123456789-123456789");
    assert_null(set_players(scenario, "{'a23456789-123456789-123456789': 2}").code);
    json_decref(scenario);
}

TEST(a_campaign_has_its_own_commanders_and_a_battles_file_has_none) {
    json_t *campaign = scenario_patched("taranaki", NULL);
    assert_refused(campaign, "{'crown': 2}",
                   "\"players\" is only for a battle: a campaign has a seat for each of its commanders.");
    assert_null(set_players(campaign, "{}").code);
    assert_non_null(json_object_get(campaign, "commanders"));
    json_decref(campaign);

    Refusal refusal = {0};
    json_t *file = scenario_stock("tapapa", &refusal);
    json_object_set_new(file, "commanders",
                        json_quoted("[{'role': 'a', 'name': 'A', 'side': 'government'}]"));
    assert_null(scenario_resolve(file, NULL, &refusal));
    assert_non_null(strstr(refusal.message, "does not belong in a battle"));
    json_decref(file);
}

// The rules index their tables by these, and a record comes from anybody.
TEST(a_record_cannot_bring_seats_of_its_own_making) {
    static const char *const FORGERIES[][2] = {
        {"side", "nobody"}, {"side", "government"}, {"role", "umpire"}, {"name", "\x1b"}};
    for (int i = 0; i < COUNT_OF(FORGERIES); i++) {
        json_t *scenario = scenario_patched("tapapa", "{'players': {'te-kooti': 4, 'government': 4}}");
        Refusal refusal = {0};
        scenario_check_shared(field_root(scenario, &refusal));
        assert_null(refusal.code);
        wire_set_text((json_t *)seating_member(scenario, 1), FORGERIES[i][0], FORGERIES[i][1]);
        scenario_check_shared(field_root(scenario, &refusal));
        assert_string_equal(refusal.message, "\"commanders\" are not seats that these sides could have.");
        json_decref(scenario);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_team_is_numbered_and_a_side_of_one_keeps_its_role),
        cmocka_unit_test(a_bad_size_or_side_is_named),
        cmocka_unit_test(each_player_needs_a_unit),
        cmocka_unit_test(a_seats_role_must_fit_and_must_not_be_the_other_sides),
        cmocka_unit_test(a_campaign_has_its_own_commanders_and_a_battles_file_has_none),
        cmocka_unit_test(a_record_cannot_bring_seats_of_its_own_making),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
