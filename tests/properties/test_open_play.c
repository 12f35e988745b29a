#include "tests/properties/open/real_rig.h"
#include "tests/properties/playouts.h"
#include "tests/support/check.h"

TEST(random_games_keep_every_property) {
    random_play(&OPEN_RIG);
    random_play(&REAL_RIG);
}

// A playout has nobody to publish, so these leave out the trials that have an umpire.
static Rig without_umpires(void) {
    static Trial trials[4];
    memcpy(trials, OPEN_RIG.trials, 3 * sizeof(Trial));
    Rig rig = OPEN_RIG;
    rig.trials = trials;
    return rig;
}

TEST(every_legal_action_passes_and_survives_json) {
    Rig rig = without_umpires();
    playouts_test_actions(&rig, WORDS("place", "ready", "move", "face", "door", "pack", "unpack", "reveal",
                                      "conceal", "end_turn", "order", "send"));
}

TEST(a_sample_is_sound_looks_the_same_varies_and_owes_nothing_to_the_secrets) {
    Rig rig = without_umpires();
    playouts_test_samples(&rig);
}

TEST(a_game_goes_the_same_way_whether_or_not_anybody_listens) {
    playouts_test_silence(&OPEN_RIG);
    playouts_test_silence(&REAL_RIG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_keep_every_property),
        cmocka_unit_test(every_legal_action_passes_and_survives_json),
        cmocka_unit_test(a_sample_is_sound_looks_the_same_varies_and_owes_nothing_to_the_secrets),
        cmocka_unit_test(a_game_goes_the_same_way_whether_or_not_anybody_listens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
