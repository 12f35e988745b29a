// The leak test for double-blind Tupara, and leaks planted in its messages to show that it can fail.
#include "protocol/wire.h"
#include "server/rules/tupara/tupara.h"
#include "tests/properties/blind/rig.h"
#include "tests/support/check.h"

TEST(nothing_leaks_and_every_plant_is_caught) {
    LeakRig rig = blind_leak_rig();
    leak_test(&rig, BLIND_PLANTS);
}

TEST(no_secret_of_the_scenario_shows) {
    LeakRig rig = blind_leak_rig();
    assert_string_equal(leak_hunt_in_files(&rig, NULL).leak, "");
}

// The referee winds the clocks by what the spectators are told.
static void tell_the_spectators(const Aftermath *step) {
    events_tell(step->sink, SPECTATORS, wire_event("note", NULL, "Something happens."));
}

TEST(a_clock_that_an_unseen_move_winds_is_caught) {
    LeakRig rig = blind_leak_rig();
    assert_caught(&rig, planted_in(&TUPARA, tell_the_spectators), "The clock");
}

// As a referee would that took no notice of whom it was for.
static json_t *chat_for_everybody(Rng *rng) {
    json_t *message = probe_side_chat(rng);
    json_object_del(message, "to");
    return message;
}

TEST(side_chat_that_reaches_the_enemy_is_caught) {
    LeakRig rig = blind_leak_rig();
    rig.side_chat = chat_for_everybody;
    assert_caught(&rig, &TUPARA, "The frame for side chat");
}

static GameStatus status_with_no_delay(const void *board) {
    GameStatus status = TUPARA.status(board);
    status.message_delay = 0;
    return status;
}

static GameStatus status_with_less_delay(const void *board) {
    GameStatus status = TUPARA.status(board);
    status.message_delay -= status.message_delay > 0;
    return status;
}

static void assert_caught_with_own_eyes(GameStatus (*status)(const void *), const char *what) {
    LeakRig rig = blind_leak_rig();
    rig.trials = (const Trial[]){rig.trials[1], {0}};
    Ruleset planted = TUPARA;
    planted.status = status;
    assert_caught(&rig, &planted, what);
}

TEST(a_message_that_reaches_a_team_mate_at_once_is_caught) {
    assert_caught_with_own_eyes(status_with_no_delay, "The frame for a message on its way");
}

TEST(a_message_that_comes_an_initiative_early_is_caught) {
    assert_caught_with_own_eyes(status_with_less_delay, "A frame");
}

// An argument picks the tests to run, by a pattern such as 'nothing*'.
int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks_and_every_plant_is_caught),
        cmocka_unit_test(no_secret_of_the_scenario_shows),
        cmocka_unit_test(a_clock_that_an_unseen_move_winds_is_caught),
        cmocka_unit_test(side_chat_that_reaches_the_enemy_is_caught),
        cmocka_unit_test(a_message_that_reaches_a_team_mate_at_once_is_caught),
        cmocka_unit_test(a_message_that_comes_an_initiative_early_is_caught),
    };
    cmocka_set_test_filter(count > 1 ? arguments[1] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
