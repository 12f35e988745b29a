// What the table says of victory: how near each side is, and which orders would end the game.
#include "tests/unit/tupara/exercise.h"

#define KNOLL                                                                                                \
    .terrain = "hill 8,8 16,16; bush 9,9 12,12", .hidden = true,                                             \
    .patch = "{'victory': {'objectives': ['t1']}}"

static json_t *goal(Seat viewer, const char *side, const char *label) {
    size_t i = 0;
    json_t *found = NULL;
    json_array_foreach(json_object_get(view(viewer), "goals"), i, found) {
        if (text_equal(lookup_text(found, "side"), side) &&
            strstr(lookup_text(found, "label"), label) != NULL) {
            return found;
        }
    }
    fail_msg("No goal is called %s", label);
    return NULL;
}

static void assert_goal(json_t *found, const char *progress, bool urgent) {
    assert_string_equal(lookup_text(found, "progress"), progress);
    assert_int_equal(lookup_flag(found, "urgent"), urgent);
}

static const char *ending(Seat seat, const char *command) {
    return lookup_text(json_object_get(preview(seat, command), "ending"), "text");
}

static bool is_certain(Seat seat, const char *command) {
    return lookup_flag(json_object_get(preview(seat, command), "ending"), "certain");
}

static const char *prompt_text(Seat seat) {
    return lookup_text(json_object_get(view(seat), "prompt"), "text");
}

TEST(everybody_is_shown_a_held_objective) {
    LAY(KNOLL, .british = "close_order 14,20", .maori = "maori 10,10");
    assert_goal(goal(MAORI_SIDE, "british", "Hold the hill"), "not held", false);
    play(BRITISH, "move s1 to=14,14");
    for (const Seat *viewer = (Seat[]){BRITISH, MAORI_SIDE, SPECTATORS, NO_SEAT}; *viewer != NO_SEAT;
         viewer++) {
        assert_goal(goal(*viewer, "british", "Hold the hill"), "held", true);
    }
    pass();
    play(MAORI_SIDE, "reveal s1");
    assert_goal(goal(BRITISH, "british", "Hold the hill"), "contested", false);
}

TEST(the_defender_is_told_that_a_pass_loses_and_what_would_save_him) {
    LAY(KNOLL, .british = "close_order 14,14", .maori = "maori 10,10");
    assert_string_equal(ending(BRITISH, "pass"), "");
    pass();
    assert_string_equal(ending(MAORI_SIDE, "pass"),
                        "This loses the battle: your initiative ends with the hill in enemy hands.");
    assert_true(is_certain(MAORI_SIDE, "pass"));
    assert_non_null(strstr(prompt_text(MAORI_SIDE), "out of hiding"));
    json_t *options = json_object_get(json_object_get(view(MAORI_SIDE), "prompt"), "options");
    assert_string_equal(lookup_text(json_array_get(options, 0), "confirm"),
                        "If you pass now, you lose the battle.");
    assert_string_equal(ending(MAORI_SIDE, "reveal s1"), "");
    play(MAORI_SIDE, "reveal s1");
    assert_string_equal(ending(MAORI_SIDE, "pass"), "");
    assert_non_null(strstr(prompt_text(MAORI_SIDE), "You have the initiative"));
}

TEST(any_order_that_may_lose_the_initiative_says_what_hangs_on_it) {
    LAY(KNOLL, .british = "close_order 14,14; close_order 2,20", .maori = "maori 14,2");
    pass();
    for (const char *const *order = WORDS("fire s1 target=a1", "move s1 to=20,2", "pivot s1 toward=1,1",
                                          "recon s1 feature=t1", "assault s1 target=a1");
         *order != NULL; order++) {
        assert_non_null(strstr(ending(MAORI_SIDE, *order),
                               "If this loses you the initiative while the enemy holds the hill"));
        assert_false(is_certain(MAORI_SIDE, *order));
    }
    assert_string_equal(ending(MAORI_SIDE, "go_prone s1"), "");
    assert_string_equal(ending(MAORI_SIDE, "queue s1 to=20,2"), "");
    play(MAORI_SIDE, "queue s1 to=20,2");
    assert_non_null(strstr(ending(MAORI_SIDE, "run_queue"), "holds the hill"));
}

TEST(moving_the_only_stand_that_contests_an_objective_is_a_risk) {
    LAY(KNOLL, .british = "close_order 14,14", .maori = "maori 14,9; maori 2,2; maori 22,2");
    pass();
    assert_string_equal(ending(MAORI_SIDE, "move s2 to=2,4"), "");
    assert_non_null(strstr(ending(MAORI_SIDE, "move s1 to=14,4"), "holds the hill"));
}

TEST(the_attacker_is_told_when_his_reactive_fire_would_win) {
    LAY(KNOLL, .british = "close_order 14,14", .maori = "maori 14,2; maori 2,2");
    pass();
    play(MAORI_SIDE, "move s1 to=15,4");
    assert_string_equal(ending(BRITISH, "react s1"),
                        "If this takes the initiative from them while you hold the hill, you win.");
    assert_string_equal(ending(BRITISH, "hold_fire"), "");
}

TEST(losses_are_counted_toward_the_limit_and_the_last_is_announced) {
    LAY(.british = "maori 12,20; maori 2,22", .maori = "maori 12,4; maori 2,2; maori 22,1",
        .patch = "{'victory': {'losses': {'maori': 2}}}");
    assert_string_equal(ending(BRITISH, "fire s1 target=b3"), "");
    dice("555");
    play(BRITISH, "fire s1 target=b3");
    assert_goal(goal(SPECTATORS, "british", "Kills"), "1 of 2", true);
    assert_string_equal(ending(BRITISH, "fire s2 target=b2"), "If this kills one more stand, you win.");
    pass();
    assert_string_equal(ending(MAORI_SIDE, "move s2 to=4,4"),
                        "If this costs you one more stand, you lose the battle.");
}

TEST(a_close_combat_counts_every_stand_in_it) {
    LAY(.british = "maori 12,20 13.3,20", .maori = "maori 12,4 13.3,4; maori 2,2", .options = BY_ORDERS,
        .patch = "{'victory': {'losses': {'maori': 2}}}");
    assert_string_equal(
        ending(BRITISH, "assault s1 target=b2 together"),
        "If this costs you 2 more stands, you lose the battle. If this kills 2 more stands, you win.");
}

TEST(a_secret_limit_and_a_last_stand_show_only_to_their_own_side) {
    LAY(.british = "maori 12,20", .maori = "maori 12,4 2,2", .maori_patch = "{'breaks_at': 1}");
    assert_goal(goal(MAORI_SIDE, "british", "Kills"), "0 of 1", true);
    assert_goal(goal(BRITISH, "british", "Kill all"), "0 so far", false);
    assert_goal(goal(SPECTATORS, "british", "Kill all"), "0 so far", false);
    assert_string_equal(ending(BRITISH, "fire s1 target=b2"), "");
    assert_goal(goal(BRITISH, "maori", "Kill all"), "0 so far", true);
    assert_goal(goal(MAORI_SIDE, "maori", "Kill all"), "0 so far", false);
}

TEST(the_last_move_of_the_clock_is_announced) {
    LAY(.british = "maori 12,20", .maori = "maori 12,4",
        .patch = "{'clock': {'end': '07:00'}, 'victory': {'at_time': 'draw'}}");
    assert_goal(goal(BRITISH, "", "A draw at 07:00"), "1 h left", false);
    pass();
    assert_string_equal(ending(MAORI_SIDE, "pass"), "");
    dice("5");
    play(MAORI_SIDE, "pass");
    assert_goal(goal(BRITISH, "", "A draw at 07:00"), "30 min left", true);
    pass();
    assert_string_equal(ending(MAORI_SIDE, "pass"),
                        "The clock runs out on a throw of 5 or more, and then it is a draw.");
    assert_false(is_certain(MAORI_SIDE, "pass"));
}

TEST(a_false_stand_contests_ground_only_in_its_enemys_eyes) {
    LAY(KNOLL, .british = "close_order 14,14", .maori = "maori 2,2");
    pass();
    play(UMPIRE, "plant_contact unit=maori.u1 at=14,9");
    assert_goal(goal(BRITISH, "british", "Hold the hill"), "contested", false);
    assert_goal(goal(UMPIRE, "british", "Hold the hill"), "held", true);
    assert_true(is_certain(MAORI_SIDE, "pass"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(everybody_is_shown_a_held_objective),
        EXERCISE(the_defender_is_told_that_a_pass_loses_and_what_would_save_him),
        EXERCISE(any_order_that_may_lose_the_initiative_says_what_hangs_on_it),
        EXERCISE(moving_the_only_stand_that_contests_an_objective_is_a_risk),
        EXERCISE(the_attacker_is_told_when_his_reactive_fire_would_win),
        EXERCISE(losses_are_counted_toward_the_limit_and_the_last_is_announced),
        EXERCISE(a_close_combat_counts_every_stand_in_it),
        EXERCISE(a_secret_limit_and_a_last_stand_show_only_to_their_own_side),
        EXERCISE(the_last_move_of_the_clock_is_announced),
        EXERCISE(a_false_stand_contests_ground_only_in_its_enemys_eyes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
