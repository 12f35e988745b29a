// The keen computer with machine guns, fire missions, smoke, minefields, wire and engineers.
#include "tests/support/sitting.h"
#include "tests/unit/tupara/knoll.h"

#include <stdlib.h>

#define PLATOON                                                                                              \
    "{'name': 'A', 'type': 'rifles', 'stands': [{'type': 'platoon_commander'}, {}, {}, {'type': "            \
    "'engineers'}]}"
#define PICKET "{'name': 'P', 'type': 'rifles', 'stands': [{'at': [22, 3]}]}"

// Open ground, with a wood to start from.
#define BARE                                                                                                 \
    "'period': 'ww2', 'clock': {'start': '08:00', 'end': '14:00'}, 'terrain': ["                             \
    "{'id': 'knoll', 'kind': 'hill', 'outline': [[8, 2], [16, 2], [16, 8], [8, 8]]},"                        \
    "{'kind': 'woods', 'outline': [[7, 22], [17, 22], [17, 28], [7, 28]]}"

static const char *const MACHINE_GUN =
    "{'units': [{'name': 'G', 'type': 'machine_gun', 'stands': [{'at': [12, 6]}]}]}";

TEST(it_screens_an_advance_from_a_machine_gun) {
    const char *attacker = "{'units': [" PLATOON ", {'name': 'O', 'type': 'mortar_observer'},"
                           " {'name': 'M', 'type': 'light_mortar'}]}";
    expect_deeds(knoll_with(attacker, MACHINE_GUN, "{" BARE "]}"),
                 WORDS("british smoke by mortar_observer", "british fire by mortar_observer",
                       "british fire by light_mortar", "british move", "maori react by machine_gun"));
}

TEST(it_lays_no_smoke_where_nobody_would_move) {
    const char *defender = "{'units': [{'name': 'P', 'type': 'rifles', 'stands': [{'at': [12, 5]}]},"
                           " {'name': 'O', 'type': 'mortar_observer', 'stands': [{'at': [10, 5]}]}]}";
    expect_deeds(knoll_with("{'units': [" PLATOON "]}", defender, "{" BARE "]}"),
                 WORDS("maori fire by mortar_observer"));
    assert_int_equal(deeds_count("maori smoke"), 0);
}

TEST(it_buys_and_lays_mines_and_wire) {
    const char *defender = "{'points': 4, 'buy': ['minefield', 'wire'], 'units': [" PICKET "]}";
    expect_deeds(knoll_with("{'units': [" PLATOON "]}", defender, "{" BARE "]}"), WORDS("maori buy"));
    assert_int_equal(deeds_count("maori buy"), 2);
    assert_int_equal(deeds_count("maori place works"), 2);
}

// Right across the table.
static json_t *knoll_behind(const char *obstacle) {
    json_t *defender = json_quoted(
        "{'units': [{'name': 'P', 'type': 'company_commander', 'stands': [{'at': [22, 3]}]}], 'works': []}");
    for (int x = 3; x < 24; x += 6) {
        json_array_append_new(json_object_get(defender, "works"),
                              json_pack("{ss s[ii] sb}", "type", obstacle, "at", x, 15, "open", true));
    }
    char *text = json_dumps(defender, 0);
    json_t *scenario = knoll_with("{'units': [" PLATOON "]}", text, "{" BARE "]}");
    free(text);
    json_decref(defender);
    return scenario;
}

TEST(its_engineers_clear_what_bars_the_way) {
    const char *const *clearing = WORDS("british clear by engineers");
    expect_deeds(knoll_behind("minefield"), clearing);
    expect_deeds(knoll_behind("wire"), clearing);
    expect_deeds(knoll_with("{'units': [" PLATOON "]}", "{'units': [" PICKET "]}",
                            "{" BARE ", {'kind': 'wire', 'line': [[0, 15], [24, 15]]}]}"),
                 clearing);
}

// The minefield lies on the straight way, and stops nearly every stand that enters it.
TEST(it_goes_round_a_minefield_that_it_knows_of) {
    const char *defender = "{'units': [{'name': 'P', 'type': 'post', 'stands': [{'at': [22, 3]}]}],"
                           " 'works': [{'type': 'minefield', 'at': [12, 15], 'open': true}]}";
    json_t *scenario =
        knoll_with("{'units': [{'name': 'A', 'type': 'rifles', 'stands': [{'at': [12, 23]}]}]}", defender,
                   "{" BARE ", {'kind': 'cliff', 'line': [[19, 0], [19, 8], [24, 8]]}], 'rules': "
                   "{'obstacles': {'mine_dice': 8, 'length_in_bases': 8},"
                   " 'troops': {'post': {'serves': 'squad', 'dice': 0, 'stays_put': true}}}}");
    deeds_forget();
    for (int seed = 1; seed <= SEEDS; seed++) {
        assert_string_equal(knoll_play(scenario, BOT_KEEN, BOT_KEEN, seed).ending, "objective");
    }
    assert_int_equal(deeds_count("british rally"), 0);
    json_decref(scenario);
}

// KOHU_THOROUGH asks for more games.
TEST(both_sides_use_their_support_at_42nd_street) {
    const char *thorough = getenv("KOHU_THOROUGH");
    int games = SEEDS * (thorough ? int_clamp((int)strtol(thorough, NULL, 10), 1, 1000) : 1);
    json_t *scenario = scenario_patched("42nd-street", NULL);
    deeds_forget();
    for (int seed = 1; seed <= games; seed++) {
        knoll_play(scenario, BOT_KEEN, BOT_KEEN, seed);
    }
    json_decref(scenario);
    for (const char *const *deed = WORDS("smoke", "fire by mortar_observer", "fire by machine_gun",
                                         "react by machine_gun", "fight");
         *deed != NULL; deed++) {
        for (const char *const *role = WORDS("anzac", "german"); *role != NULL; role++) {
            int count = deeds_count(phrase("%s %s", *role, *deed).text);
            print_message("%s %s: %.1f a game\n", *role, *deed, (double)count / games);
            assert_true(count > 0);
        }
    }
}

TEST(teams_play_42nd_street_to_the_end_with_their_own_eyes) {
    expect_deeds(
        scenario_patched(
            "42nd-street",
            "{'players': {'anzac': 3, 'german': 3}, 'options': {'double_blind': true, 'own_eyes': true}}"),
        WORDS("anzac-1 place works", "anzac-2 smoke", "german-2 fire by mortar_observer", "german-3 move"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_screens_an_advance_from_a_machine_gun),
        cmocka_unit_test(it_lays_no_smoke_where_nobody_would_move),
        cmocka_unit_test(it_buys_and_lays_mines_and_wire),
        cmocka_unit_test(its_engineers_clear_what_bars_the_way),
        cmocka_unit_test(it_goes_round_a_minefield_that_it_knows_of),
        cmocka_unit_test(both_sides_use_their_support_at_42nd_street),
        cmocka_unit_test(teams_play_42nd_street_to_the_end_with_their_own_eyes),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    deeds_forget();
    return failures;
}
