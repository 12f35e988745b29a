// The umpire of a double-blind game (16.11).
#include "tests/unit/tupara/exercise.h"

#include <string.h>

// From 12,2 the first bush hides the line y = 20 between x = 7.5 and x = 16.5.
#define TABLE                                                                                                \
    .terrain = "bush 10,10 14,14; bush 0,18 4,22", .maori = "maori 12,2", .options = "{'double_blind': true}"

static bool is_known_to(const char *handle, const char *role) {
    return lookup_holds(piece(UMPIRE, handle), "known_to", role);
}

TEST(he_sees_who_sees_what_and_the_marks_on_each_map) {
    LAY(TABLE, .british = "maori 12,20; general 22,20");
    assert_true(is_known_to("british.s1", "british") && !is_known_to("british.s1", "maori"));
    assert_true(is_known_to("british.s2", "maori"));
    play(UMPIRE, "move_piece british.s2 to=14,22");
    assert_false(is_known_to("british.s2", "maori"));
    assert_string_equal(lookup_text(mark_keyed(UMPIRE, "contact-a1"), "label"), "General, 06:00 (stale)");
}

TEST(an_act_on_a_piece_that_is_out_of_view_is_not_noticed) {
    LAY(TABLE, .british = "maori 12,20 13.5,20");
    play_unseen_by(MAORI_SIDE, "move_piece british.s1 to=10,21");
    play_unseen_by(MAORI_SIDE, "set_state british.s1 state=pinned");
    play_unseen_by(MAORI_SIDE, "add_piece unit=british.u1 at=12,23");
    play_unseen_by(MAORI_SIDE, "add_piece side=british kind=trench at=12,17");
    play_unseen_by(MAORI_SIDE, "remove_piece british.s2 loss");
    play_unseen_by(MAORI_SIDE, "plant_contact unit=british.u1 at=14,22");
}

TEST(a_stand_that_he_moves_keeps_its_number_only_if_both_places_are_in_sight) {
    LAY(TABLE, .british = "maori 22,20");
    play(UMPIRE, "move_piece british.s1 to=5,15");
    assert_true(is_at(MAORI_SIDE, "a1", 5, 15) && event(MAORI_SIDE, "move") != NULL);
    play(UMPIRE, "move_piece british.s1 to=12,20");
    assert_true(event(MAORI_SIDE, "move") == NULL &&
                is_near(mark_keyed(MAORI_SIDE, "contact-a1"), "at", 5, 15));
    play(UMPIRE, "move_piece british.s1 to=22,20");
    assert_true(event(MAORI_SIDE, "move") == NULL && is_at(MAORI_SIDE, "a2", 22, 20));
}

TEST(works_that_he_moves_out_of_sight_leave_the_enemys_map) {
    LAY(TABLE, .british = "maori 12,20; trench 20,20");
    assert_int_equal(enemies_seen(MAORI_SIDE, "works"), 1);
    play(UMPIRE, "move_piece british.w1 to=12,17");
    assert_int_equal(enemies_seen(MAORI_SIDE, "works"), 0);
    assert_false(tagged(BRITISH, "w1", "camouflaged"));
}

TEST(a_false_stand_is_seen_as_a_real_one_but_spots_nothing) {
    LAY(TABLE, .british = "maori 12,20");
    play(UMPIRE, "plant_contact unit=british.u1 at=2,20");
    assert_true(heard(MAORI_SIDE, "Māori foot 1 comes into view"));
    assert_int_equal(enemies_seen(BRITISH, "stand"), 0);
    assert_null(event(BRITISH, "sighted"));
    pass();
    play(MAORI_SIDE, "move s1 to=11,2");
    json_t *prompt = json_object_get(view(BRITISH), "prompt");
    assert_non_null(strstr(lookup_text(prompt, "text"), "out of your sight"));
    assert_null(json_object_get(prompt, "facts"));
    play(BRITISH, "by_orders");
    assert_true(is_at(MAORI_SIDE, "s1", 11, 2));
}

TEST(a_glimpse_reaches_its_side_and_can_be_withdrawn) {
    LAY(TABLE, .british = "maori 12,20");
    play_unseen_by(BRITISH, "reveal_piece british.s1");
    assert_true(is_near(mark_keyed(MAORI_SIDE, "glimpse-1"), "at", 12, 20));
    play(UMPIRE, "withdraw_contact mark=glimpse-b1");
    assert_null(mark_keyed(MAORI_SIDE, "glimpse-1"));
    play(UMPIRE, "plant_contact form=glimpse side=british kind=gun at=12,2");
    assert_null(mark_keyed(MAORI_SIDE, "glimpse-2"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(he_sees_who_sees_what_and_the_marks_on_each_map),
        EXERCISE(an_act_on_a_piece_that_is_out_of_view_is_not_noticed),
        EXERCISE(a_stand_that_he_moves_keeps_its_number_only_if_both_places_are_in_sight),
        EXERCISE(works_that_he_moves_out_of_sight_leave_the_enemys_map),
        EXERCISE(a_false_stand_is_seen_as_a_real_one_but_spots_nothing),
        EXERCISE(a_glimpse_reaches_its_side_and_can_be_withdrawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
