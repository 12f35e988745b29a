// The leak test for the open table: players who move their own pieces, and Kriegsspiel.
#include "tests/properties/open/rig.h"
#include "tests/support/check.h"

static json_t *unseen_command(const Game *twin, Seat observer, Rng *rng) {
    return open_any_command(snapshot_truth(twin->now), observer, rng);
}

static LeakRig leak_rig(void) {
    static const char *const DISCLOSURES[] = {
        "a far sighting", "a near sighting", "a dummy found out", "what a blind holds", "a piece lost",
        "a piece removed", "a piece revealed", "a move seen", "a door seen", "a turn published",
        "a letter read", NULL};
    return (LeakRig){.play = &OPEN_RIG,
                     .trials = OPEN_RIG.trials,
                     .secrets = OPEN_SECRETS,
                     .judge = open_judge,
                     .disclosures = DISCLOSURES,
                     .judge_is_complete = true,
                     .misreported = open_misreported,
                     .settle = open_settle,
                     .in_transit = open_in_transit,
                     .rewrite = open_rewrite_file,
                     .provoke = open_any_command,
                     .unseen_command = unseen_command,
                     .unseen_act = open_any_act};
}

TEST(nothing_leaks_and_every_plant_is_caught) {
    LeakRig rig = leak_rig();
    leak_test(&rig, OPEN_PLANTS);
}

TEST(no_secret_of_the_scenario_shows) {
    LeakRig rig = leak_rig();
    assert_string_equal(leak_hunt_in_files(&rig, NULL).leak, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks_and_every_plant_is_caught),
        cmocka_unit_test(no_secret_of_the_scenario_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
