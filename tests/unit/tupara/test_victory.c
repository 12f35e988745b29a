// The clock, reinforcements and the ways in which a game ends.
#include "protocol/wire.h"
#include "tests/unit/tupara/exercise.h"

static void assert_outcome(const char *winner, const char *reason) {
    json_t *outcome = json_object_get(view(SPECTATORS), "outcome");
    assert_string_equal(lookup_text(outcome, "winner"), winner);
    assert_string_equal(lookup_text(outcome, "reason"), reason);
    assert_string_equal(lookup_text(outcome, "score_label"), "Enemy stands killed");
    assert_string_equal(step(BRITISH), "");
    assert_string_equal(step(MAORI_SIDE), "");
}

#define KNOLL                                                                                                \
    .terrain = "hill 8,8 16,16; bush 9,9 12,12", .hidden = true, .british = "close_order 14,14",             \
    .patch = "{'victory': {'objectives': ['t1']}}"

TEST(an_objective_must_be_held_through_the_defenders_initiative) {
    LAY(KNOLL, .maori = "maori 10,10");
    play(BRITISH, "pass");
    assert_true(lookup_holds(facts(BRITISH), "held", "t1"));
    play(MAORI_SIDE, "pass");
    assert_outcome("british", "objective");
}

TEST(only_a_revealed_stand_contests_it_and_revealing_is_free) {
    LAY(KNOLL, .maori = "maori 10,10");
    pass();
    play(MAORI_SIDE, "reveal s1");
    assert_int_equal(lookup_int(facts(MAORI_SIDE), "actions"), 0);
    pass();
    assert_string_equal(step(BRITISH), "act");
}

TEST(a_scenario_may_ask_for_some_of_its_objectives) {
    LAY(.terrain = "camp 8,8 16,16; camp 1,1 4,4", .british = "close_order 14,14", .maori = "maori 20,2",
        .patch = "{'victory': {'objectives': ['t1', 't2']}}");
    pass();
    pass();
    LAY(.terrain = "camp 8,8 16,16; camp 1,1 4,4", .british = "close_order 14,14", .maori = "maori 20,2",
        .patch = "{'victory': {'objectives': ['t1', 't2'], 'needed': 1}}");
    pass();
    play(MAORI_SIDE, "pass");
    assert_outcome("british", "objective");
}

TEST(a_side_loses_at_its_limit_of_losses_or_with_nobody_left) {
    LAY(.british = "maori 12,20", .maori = "maori 12,4 2,2",
        .patch = "{'victory': {'losses': {'maori': 1}}}");
    dice("555");
    play(BRITISH, "fire s1 target=b2");
    assert_outcome("british", "losses");
    LAY(.british = "maori 12,20", .maori = "maori 12,4", .options = BY_ORDERS);
    dice("555");
    play(BRITISH, "move s1 to=12,10");
    assert_outcome("maori", "wiped_out");
}

TEST(a_side_may_have_a_limit_that_its_enemy_is_not_told) {
    LAY(.british = "maori 12,20", .maori = "maori 12,4 2,2", .maori_patch = "{'breaks_at': 1}");
    assert_null(json_object_get(json_object_get(facts(BRITISH), "terms"), "losses"));
    dice("555");
    play(BRITISH, "fire s1 target=b2");
    assert_outcome("british", "losses");
}

TEST(the_clock_runs_out) {
    LAY(.british = "maori 12,20", .maori = "maori 12,4",
        .patch = "{'clock': {'end': '06:20'}, 'victory': {'at_time': 'draw'}}");
    pass();
    dice("4");
    play(MAORI_SIDE, "pass");
    pass();
    dice("6");
    play(MAORI_SIDE, "pass");
    assert_outcome("", "time");
}

TEST(reinforcements_arrive_by_the_clock_and_are_secret_until_then) {
    LAY(.maori = "maori 12,4",
        .british_patch = "{'units': [{'name': 'Late', 'type': 'close_order', 'stands': 3, 'arrives': "
                         "{'time': '06:30', 'at': [12, 24]}}]}");
    pass();
    pass();
    assert_int_equal(enemies_seen(MAORI_SIDE, "stand"), 0);
    pass();
    dice("5");
    play(MAORI_SIDE, "pass");
    assert_int_equal(enemies_seen(MAORI_SIDE, "stand"), 3);
}

static void arrive_in_the_bush(const char *maori) {
    LAY(.terrain = "bush 6,16 18,24; bush 6,2 18,8", .hidden = true, .maori = maori,
        .british_patch = "{'units': [{'name': 'Late', 'type': 'close_order', 'stands': 3, 'arrives': "
                         "{'time': '06:30', 'at': [12, 21]}}]}");
    pass();
    dice("5");
    play(MAORI_SIDE, "pass");
}

TEST(reinforcements_never_come_on_top_of_a_hidden_enemy) {
    for (const char *const *lurker = WORDS("maori 12,21", "maori 12,21; rifle_pit 12,21"); *lurker;
         lurker++) {
        arrive_in_the_bush(*lurker);
        assert_true(heard(BRITISH, "the enemy has come upon it"));
        assert_int_equal(enemies_seen(BRITISH, "stand"), 1);
        Point enemy = lookup_point(piece(MAORI_SIDE, "s1"), "at");
        for (const char *const *own = WORDS("s1", "s2", "s3"); *own != NULL; own++) {
            assert_in_range(point_distance(lookup_point(piece(BRITISH, *own), "at"), enemy), INCH * 5 / 4,
                            INCH * 4);
        }
    }
}

static void assert_arrivals_learn_alike(const char *one, const char *other) {
    arrive_in_the_bush(one);
    json_t *first = kept(json_string(transcript(BRITISH)));
    arrive_in_the_bush(other);
    assert_string_equal(transcript(BRITISH), json_string_value(first));
}

// The leak test's judge allows anything near the entry to be revealed, which is less exact than this.
TEST(reinforcements_learn_only_of_what_is_in_their_way) {
    assert_arrivals_learn_alike("maori 12,19; rifle_pit 12,19", "maori 12,4; rifle_pit 12,4");
    assert_arrivals_learn_alike("maori 12,4; rifle_pit 10.7,21; rifle_pit 13.3,21",
                                "maori 12,4; rifle_pit 13.3,21; rifle_pit 10.7,21");
    assert_true(heard(BRITISH, "the enemy has come upon it"));
}

#define CAMP(n)                                                                                              \
    "{'id': 't" #n "', 'kind': 'camp', 'name': 'The old redoubt above the ford, number " #n                  \
    "', 'outline': [[" #n ".1, 1], [" #n ".9, 1], [" #n ".9, 2]]}"

TEST(the_goal_names_every_objective_however_long) {
    LAY(.british = "close_order 14,14", .maori = "maori 20,20",
        .patch = "{'terrain': [" CAMP(1) "," CAMP(2) "," CAMP(3) "," CAMP(4) "," CAMP(5) "," CAMP(
            6) "],"
               "'victory': {'objectives': ['t1', 't2', 't3', 't4', 't5', 't6']}}");
    char *text = wire_dump(json_object_get(view(BRITISH), "goals"));
    assert_non_null(strstr(text, "above the ford, number 6 (not held) when an enemy initiative ends"));
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(an_objective_must_be_held_through_the_defenders_initiative),
        EXERCISE(only_a_revealed_stand_contests_it_and_revealing_is_free),
        EXERCISE(a_scenario_may_ask_for_some_of_its_objectives),
        EXERCISE(a_side_loses_at_its_limit_of_losses_or_with_nobody_left),
        EXERCISE(a_side_may_have_a_limit_that_its_enemy_is_not_told),
        EXERCISE(the_clock_runs_out),
        EXERCISE(reinforcements_arrive_by_the_clock_and_are_secret_until_then),
        EXERCISE(reinforcements_never_come_on_top_of_a_hidden_enemy),
        EXERCISE(reinforcements_learn_only_of_what_is_in_their_way),
        EXERCISE(the_goal_names_every_objective_however_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
