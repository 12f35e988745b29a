// The author's third note: Ghosts.
#include "tests/unit/tupara/exercise.h"

// The British at 12,22 see the gap between the two woods, but into neither, as fern screens them.
#define WOODS .terrain = "bush 1,2 8,9; bush 16,2 23,9; fern 0,12 10.5,14; fern 13.5,12 24,14", .hidden = true
#define GHOSTS WOODS, .british = "close_order 12,22", .maori = "maori 4,5 5.3,5", .maori_patch = DUMMY
#define DUMMY "{'dummies': 1, 'zones': [{'id': 'west', 'outline': [[2, 7], [3, 7], [3, 8], [2, 8]]}]}"
#define ON .options = "{'ghosts': true}"

// s3 is the unit's marker and s4 the dummy.

TEST(option_ghosts) {
    LAY(GHOSTS);
    pass();
    assert_true(refuses(MAORI_SIDE, "sneak s1", "has no Ghost"));
    assert_null(piece(MAORI_SIDE, "s4"));
    LAY(GHOSTS, ON);
    pass();
    play(MAORI_SIDE, "sneak s1");
    assert_null(piece(MAORI_SIDE, "s2"));
    assert_int_equal(enemies_seen(BRITISH, "ghost"), 1);
    assert_int_equal(enemies_seen(BRITISH, "stand"), 0);
}

TEST(there_is_a_dummy_for_every_two_units) {
    LAY(WOODS, ON, .british = "close_order 12,22", .maori = "maori 4,5; maori 6,5; maori 18,5",
        .maori_patch = "{'zones': [{'id': 'west', 'outline': [[2, 2], [8, 2], [8, 8], [2, 8]]}]}");
    assert_true(tagged(MAORI_SIDE, "s7", "dummy"));
    assert_null(piece(MAORI_SIDE, "s8"));
}

TEST(a_dummy_and_a_real_ghost_look_alike) {
    json_t *seen[2];
    for (int i = 0; i < 2; i++) {
        LAY(GHOSTS, ON);
        pass();
        play(MAORI_SIDE, i == 0 ? "sneak s1" : "sneak s4");
        play(MAORI_SIDE, i == 0 ? "move s3 to=7,3" : "move s4 to=7,3");
        play(MAORI_SIDE, i == 0 ? "move s3 to=7,7" : "move s4 to=7,7");
        seen[i] = view(BRITISH);
    }
    assert_true(json_equal(seen[0], seen[1]));
}

TEST(a_queue_stops_when_a_dummy_proves_to_be_nothing) {
    LAY(GHOSTS, ON);
    pass();
    play(MAORI_SIDE, "order s1 order=hold together");
    play(MAORI_SIDE, "sneak s4");
    play(MAORI_SIDE, "move s4 to=4,11");
    pass();
    play(BRITISH, "queue s1 to=12,11");
    play(BRITISH, "queue s1 to=12,20");
    play(BRITISH, "run_queue");
    assert_true(heard(BRITISH, "proves to be nothing"));
    assert_true(is_at(BRITISH, "s1", 12, 11));
    assert_true(allows(BRITISH, "run_queue"));
}

TEST(a_ghost_is_resolved_in_the_open_and_can_then_be_shot) {
    LAY(GHOSTS, ON);
    pass();
    play(MAORI_SIDE, "sneak s1");
    play(MAORI_SIDE, "move s3 to=20,5");
    assert_int_equal(enemies_seen(BRITISH, "ghost"), 0);
    assert_int_equal(enemies_seen(BRITISH, "stand"), 2);
    assert_true(is_at(MAORI_SIDE, "s1", 9.5, 5));
    assert_string_equal(dice_for(BRITISH, "react s1"), "4");
}

TEST(a_dummy_seen_in_the_open_is_removed) {
    LAY(GHOSTS, ON);
    pass();
    play(MAORI_SIDE, "sneak s4");
    play(MAORI_SIDE, "move s4 to=20,5");
    assert_true(heard(BRITISH, "proves to be nothing"));
    assert_null(piece(MAORI_SIDE, "s4"));
    assert_string_equal(step(MAORI_SIDE), "act");
}

TEST(a_ghost_out_of_sight_goes_back_into_hiding) {
    LAY(GHOSTS, ON);
    pass();
    play(MAORI_SIDE, "sneak s1");
    play(MAORI_SIDE, "move s3 to=6,3");
    play(MAORI_SIDE, "hide s3");
    assert_true(is_at(MAORI_SIDE, "s1", 6, 3));
    assert_true(tagged(MAORI_SIDE, "s2", "hidden"));
    assert_string_equal(lookup_text(mark_in(view(BRITISH), "contact"), "label"), "Ghost, 06:00");
}

TEST(a_ghost_cannot_be_shot_or_hide_in_sight_but_recon_finds_it) {
    LAY(GHOSTS, ON);
    pass();
    play(MAORI_SIDE, "sneak s1");
    pass();
    play(BRITISH, "move s1 to=12,10");
    play(BRITISH, "pivot s1 toward=4,5");
    assert_true(refuses(BRITISH, "fire s1 target=b1", "cannot be shot at"));
    pass();
    assert_true(refuses(MAORI_SIDE, "hide s3", "in sight of the enemy"));
    pass();
    dice("6");
    play(BRITISH, "recon s1 feature=t1");
    assert_int_equal(enemies_seen(BRITISH, "stand"), 2);
}

TEST(an_enemy_in_the_feature_resolves_a_ghost_and_clears_hidden_dummies) {
    LAY(GHOSTS, ON);
    pass();
    play(MAORI_SIDE, "sneak s1");
    pass();
    play(BRITISH, "move s1 to=12,10");
    play(BRITISH, "move s1 to=7.5,8.5");
    assert_int_equal(enemies_seen(BRITISH, "stand"), 2);
    assert_null(piece(MAORI_SIDE, "s4"));
    assert_false(heard(BRITISH, "Dummy"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(option_ghosts),
        EXERCISE(there_is_a_dummy_for_every_two_units),
        EXERCISE(a_dummy_and_a_real_ghost_look_alike),
        EXERCISE(a_queue_stops_when_a_dummy_proves_to_be_nothing),
        EXERCISE(a_ghost_is_resolved_in_the_open_and_can_then_be_shot),
        EXERCISE(a_dummy_seen_in_the_open_is_removed),
        EXERCISE(a_ghost_out_of_sight_goes_back_into_hiding),
        EXERCISE(a_ghost_cannot_be_shot_or_hide_in_sight_but_recon_finds_it),
        EXERCISE(an_enemy_in_the_feature_resolves_a_ghost_and_clears_hidden_dummies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
