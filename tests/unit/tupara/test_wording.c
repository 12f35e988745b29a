// What previews and the log say: names, places, modifiers, and what an order leaves undone.
#include "protocol/wire.h"
#include "tests/unit/tupara/exercise.h"

#include <stdlib.h>

#define assert_says(json, words) assert_true(says(json, words))

static bool says(const json_t *json, const char *words) {
    char *text = wire_dump(json);
    bool found = strstr(text, words) != NULL;
    free(text);
    return found;
}

// The viewer's piece of that side at that very place.
static json_t *piece_at(Seat viewer, const json_t *own) {
    const char *handle = NULL;
    json_t *other = NULL;
    json_object_foreach(json_object_get(view(viewer), "pieces"), handle, other) {
        if (lookup_is(other, "kind", lookup_text(own, "kind")) &&
            point_equal(lookup_point(other, "at"), lookup_point(own, "at"))) {
            return other;
        }
    }
    return NULL;
}

static void assert_called(Seat owner, const char *handle, const char *name, const char *label) {
    json_t *own = piece(owner, handle);
    for (const json_t *const *seen =
             (const json_t *[]){own, piece_at(seat_opponent(owner), own), piece_at(SPECTATORS, own), NULL};
         *seen != NULL; seen++) {
        assert_string_equal(lookup_text(*seen, "name"), name);
        assert_string_equal(lookup_text(*seen, "label"), label);
    }
    assert_non_null(piece_at(seat_opponent(owner), own));
}

#define TWO_TAUA                                                                                             \
    .terrain = "bush 1,1 23,9", .hidden = true, .british = "close_order 13.3,20 12,20",                      \
    .maori_patch =                                                                                           \
        "{'units': [{'name': 'West', 'type': 'maori', 'stands': [{'at': [3, 3]}, {'at': [5, 3]}]},"          \
        " {'name': 'East', 'type': 'maori', 'stands': [{'at': [15, 3]}, {'at': [17, 3]}, {'at': [19, 3]}]}," \
        " {'name': 'Marksman', 'type': 'sniper', 'stands': [{'at': [10, 3]}]}]}"

TEST(both_sides_call_a_stand_by_the_name_that_tells_the_enemy_nothing) {
    LAY(TWO_TAUA);
    assert_string_equal(lookup_text(piece(BRITISH, "s2"), "label"), "A1");
    assert_string_equal(lookup_text(piece(MAORI_SIDE, "a1"), "name"),
                        lookup_text(piece(BRITISH, "s2"), "name"));
    pass();
    play(MAORI_SIDE, "reveal s5");
    assert_called(MAORI_SIDE, "s5", "East 1", "A1");
    assert_true(heard(MAORI_SIDE,
                      "East 1 is now East 3, East 3 is now East 1, West is lettered B, East is lettered A."));
    assert_null(event(BRITISH, "rename"));
    assert_string_equal(lookup_text(piece(MAORI_SIDE, "s3"), "label"), "A3");
    assert_string_equal(lookup_text(piece(MAORI_SIDE, "s1"), "label"), "B1");
    play(MAORI_SIDE, "reveal s1");
    assert_called(MAORI_SIDE, "s1", "West 1", "B1");
    assert_null(event(MAORI_SIDE, "rename"));
}

TEST(a_stand_that_is_found_again_has_a_new_name_for_both) {
    LAY(.terrain = "bush 1,1 23,9", .hidden = true, .british = "close_order 12,22",
        .maori = "maori 5,5 15,5; rifle_pit 8,5", .options = BY_ORDERS);
    pass();
    play(MAORI_SIDE, "order s1 order=hold");
    play(BRITISH, "order s1 order=hold");
    play(MAORI_SIDE, "reveal s1");
    play(MAORI_SIDE, "move s1 to=8,5");
    assert_true(tagged(MAORI_SIDE, "s1", "hidden"));
    play(MAORI_SIDE, "reveal s1");
    assert_called(MAORI_SIDE, "s1", lookup_text(piece(BRITISH, "b2"), "name"), "A2");
    assert_string_equal(lookup_text(piece(MAORI_SIDE, "s2"), "label"), "A1");
}

TEST(a_ghost_has_its_public_number_for_its_owner_too) {
    LAY(.terrain = "bush 1,1 23,9; bush 1,11 23,14", .hidden = true, .british = "close_order 12,22",
        .maori = "maori 5,5", .options = "{'ghosts': true}");
    pass();
    play(MAORI_SIDE, "sneak s1");
    assert_true(heard(BRITISH, "Ghost 1 stirs"));
    assert_true(heard(MAORI_SIDE, "Ghost 1 ("));
}

TEST(a_dummy_that_the_umpire_shows_appears_as_a_real_ghost_does) {
    LAY(.terrain = "bush 1,1 23,9; bush 1,11 23,14", .hidden = true, .british = "close_order 12,22",
        .maori = "maori 5,5", .options = "{'ghosts': true}");
    play(UMPIRE, "add_piece side=maori kind=dummy at=15,5 toward=22,5 state=shown");
    assert_string_equal(lookup_text(event(BRITISH, "reveal"), "text"), "Ghost 1 stirs.");
    assert_int_equal(lookup_int(piece(BRITISH, "b1"), "facing"), 180);
}

TEST(a_name_that_is_too_long_is_refused_in_a_persons_words) {
    LAY(.british = "maori 12,20", .maori = "maori 12,4");
    assert_true(refuses(UMPIRE, "reinforce side=maori kind=maori at=5,5 name=āāāāāāāāāāāāāāāāāāāāāāāā",
                        "Their name is too long"));
    assert_true(allows(UMPIRE, "reinforce side=maori kind=maori at=5,5 name=Ngāpuhi"));
}

TEST(the_log_says_where_a_stand_goes) {
    LAY(.terrain = "bush 14,8 22,14", .british = "maori 12,16", .maori = "mounted 2,2");
    play(BRITISH, "move s1 to=16,12");
    assert_true(heard(MAORI_SIDE, " moves 5.7\" north-east, into the bush."));
    play(BRITISH, "move s1 to=18,12");
    assert_true(heard(MAORI_SIDE, " moves 2\" east, in the bush."));
    play(BRITISH, "pivot s1 toward=2,12");
    assert_true(heard(MAORI_SIDE, " turns to face west."));
    play(BRITISH, "move s1 to=18,20");
    assert_true(heard(SPECTATORS, " moves 8\" south, into the open."));
}

TEST(a_modifier_says_what_it_is_added_to_and_the_score_needed_leaves_it_out) {
    LAY(.terrain = "bush 8,2 16,6", .british = "close_order 12,20", .maori = "maori +1 12,4");
    assert_says(preview(BRITISH, "fire s1 target=b1"),
                "{\"label\":\"Target in cover\",\"value\":-1,\"to\":\"dice\"}");
    dice("511");
    play(BRITISH, "fire s1 target=b1");
    assert_says(preview(MAORI_SIDE, "rally s1"), "needs a score of 4, and rallies on a throw of 2 or more");
    dice("2");
    play(MAORI_SIDE, "rally s1");
    assert_says(
        event(MAORI_SIDE, "roll"),
        "\"needed\":\"4 or more\",\"modifiers\":[{\"label\":\"Commander\",\"value\":1,\"to\":\"score\"}");
    assert_string_equal(state_of(MAORI_SIDE, "s1"), "ready");
}

TEST(a_group_order_names_each_stand_that_it_leaves_behind) {
    LAY(.british = "maori 10,20 11.3,20 18,20", .maori = "maori 2,2");
    json_t *answer = preview(BRITISH, "move s1 to=10,14 together");
    assert_says(answer, " 3 is more than a base width from its leader.");
    assert_string_equal(lookup_text(mark_in(answer, "halt"), "piece"), "s3");
    assert_false(says(preview(BRITISH, "move s1 to=10,14"), "Left behind"));
    play(BRITISH, "go_prone s2");
    assert_says(preview(BRITISH, "move s1 to=10,14 together"), " 2 must stand up first.");
}

TEST(an_area_can_be_watched_only_by_those_who_see_some_of_it) {
    LAY(.terrain = "bush 0,10 12,12", .british = "maori 4,20 20,20", .maori = "maori 22,2");
    assert_true(refuses(BRITISH, "order s1 order=area at=4,4", "cannot see any of that ground"));
    assert_true(allows(BRITISH, "order s1 order=area at=4,8"));
    assert_true(refuses(BRITISH, "order s1 order=area at=3,5 together", "nor can the rest"));
    assert_says(preview(BRITISH, "order s1 order=area at=11,4 together"),
                "cannot see it, and keeps its order");
    play(BRITISH, "order s1 order=area at=11,4 together");
    assert_true(lookup_is(json_object_get(piece(BRITISH, "s1"), "facts"), "order", "usual"));
    assert_true(lookup_is(json_object_get(piece(BRITISH, "s2"), "facts"), "order", "area"));
}

TEST(buying_and_placing_works_say_whether_they_will_be_camouflaged) {
    LAY(.terrain = "bush 2,2 9,9", .hidden = true, .british = "close_order 12,20", .maori = "maori 3,3",
        .options = "{'quick_start': false}",
        .maori_patch = "{'zones': [{'id': 'north', 'outline': [[0, 0], [24, 0], [24, 12], [0, 12]]}], "
                       "'points': 1, 'buy': ['rifle_pit']}");
    assert_says(preview(MAORI_SIDE, "buy item=rifle_pit at=6,6"), "Here it will be camouflaged.");
    assert_says(preview(MAORI_SIDE, "buy item=rifle_pit at=16,6"),
                "camouflage needs a feature that gives cover");
    play(MAORI_SIDE, "buy item=rifle_pit at=16,6");
    assert_says(preview(MAORI_SIDE, "place w1 at=6,6"), "Here it will be camouflaged.");
    assert_says(preview(MAORI_SIDE, "place w1 at=18,6"), "will be seen from the start");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(both_sides_call_a_stand_by_the_name_that_tells_the_enemy_nothing),
        EXERCISE(a_stand_that_is_found_again_has_a_new_name_for_both),
        EXERCISE(a_ghost_has_its_public_number_for_its_owner_too),
        EXERCISE(a_dummy_that_the_umpire_shows_appears_as_a_real_ghost_does),
        EXERCISE(a_name_that_is_too_long_is_refused_in_a_persons_words),
        EXERCISE(the_log_says_where_a_stand_goes),
        EXERCISE(a_modifier_says_what_it_is_added_to_and_the_score_needed_leaves_it_out),
        EXERCISE(a_group_order_names_each_stand_that_it_leaves_behind),
        EXERCISE(an_area_can_be_watched_only_by_those_who_see_some_of_it),
        EXERCISE(buying_and_placing_works_say_whether_they_will_be_camouflaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
