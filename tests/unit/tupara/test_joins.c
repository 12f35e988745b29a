// Walls whose ends miss: a gap that no stand fits is closed, and a gate is left open.
#include "tests/unit/tupara/exercise.h"

#include "common/text.h"

// Whether a march north through 12,12 gets there. Sight must agree.
static bool is_open(const char *terrain) {
    LAY(.terrain = terrain, .british = "maori 12,20", .maori = "mounted 22,2");
    bool seen = sees(12, 20, 12, 10.5);
    play(BRITISH, "move s1 to=12,10.5");
    assert_int_equal(is_at(BRITISH, "s1", 12, 10.5), seen);
    return seen;
}

TEST(ends_that_miss_by_a_millimetre_stop_movement_and_sight) {
    assert_false(is_open("palisade 0,12 11.98,12; palisade 12.02,12 24,12"));
    assert_true(is_at(BRITISH, "s1", 12, 12.625));
    assert_percent(chance(BRITISH, "move s1 to=12,4", "climb"), 50);
    assert_false(is_open("palisade 11.98,12 0,12; palisade 24,12 12.02,12"));
}

TEST(a_gap_is_a_gate_only_if_a_base_fits_it) {
    assert_false(is_open("palisade 0,12 11.4,12; palisade 12.6,12 24,12"));
    assert_true(is_open("palisade 0,12 11.37,12; palisade 12.63,12 24,12"));
}

TEST(an_end_is_joined_to_any_obstacle_a_building_or_a_lake) {
    assert_false(is_open("cliff 0,12 11.98,12; cliff 12.02,12 24,12"));
    assert_false(is_open("crest 0,12 11.98,12; palisade 12.02,12 24,12"));
    assert_false(is_open("palisade 0,12 11.98,12; building 12.02,11 15,14"));
    assert_false(is_open("palisade 0,12 11.98,12; lake 12.02,11 15,14"));
    assert_true(is_open("palisade 0,12 11.98,12; bush 12.02,11 15,14"));
    assert_true(is_open("palisade 0,12 11.98,12; track 12.02,12 24,12"));
}

TEST(a_ring_is_closed_whether_it_is_one_stretch_or_two) {
    assert_false(is_open("palisade 11.98,12 6,12 6,6 18,6 18,12 12.02,12"));
    assert_false(is_open("palisade 11.98,12 6,12; palisade 6,12 6,6 18,6 18,12 12.02,12"));
}

TEST(a_join_to_the_middle_of_a_slanting_wall_leaves_no_sliver) {
    for (int step = 0; step < 12; step++) {
        Phrase terrain =
            phrase("palisade 0,12 11.9,12; palisade 12.02,%d.%d 12.4,4", 14 + step / 10, step % 10);
        assert_false(is_open(terrain.text));
    }
}

static size_t corners_of(const char *handle) {
    return json_array_size(
        json_object_get(json_object_get(json_object_get(view(BRITISH), "terrain"), handle), "line"));
}

TEST(the_map_shows_each_join_once_and_none_for_an_end_that_overshoots) {
    is_open("palisade 0,12 11.5,12; palisade 12.5,12 24,12; palisade 4,2 4,12.2");
    assert_int_equal(corners_of("t1"), 3);
    assert_int_equal(corners_of("t2"), 2);
    assert_int_equal(corners_of("t3"), 2);
}

TEST(a_scenario_may_still_put_a_stand_in_a_narrow_gap) {
    LAY(.terrain = "palisade 0,12 11.5,12; palisade 12.5,12 24,12", .british = "maori 12,20",
        .maori = "maori 12,12");
    assert_true(is_at(MAORI_SIDE, "s1", 12, 12));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(ends_that_miss_by_a_millimetre_stop_movement_and_sight),
        EXERCISE(a_gap_is_a_gate_only_if_a_base_fits_it),
        EXERCISE(an_end_is_joined_to_any_obstacle_a_building_or_a_lake),
        EXERCISE(a_ring_is_closed_whether_it_is_one_stretch_or_two),
        EXERCISE(a_join_to_the_middle_of_a_slanting_wall_leaves_no_sliver),
        EXERCISE(the_map_shows_each_join_once_and_none_for_an_end_that_overshoots),
        EXERCISE(a_scenario_may_still_put_a_stand_in_a_narrow_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
