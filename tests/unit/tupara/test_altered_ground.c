// The umpire adds, moves and removes ground (docs/organisers/umpire.md#the-ground).
#include "tests/unit/tupara/exercise.h"

#define BLIND "{'double_blind': true, 'reactions': 'orders'}"

// From the north, the bush hides all of the south-west.
#define SCREEN "bush 0,10 16,12"

static json_t *feature(Seat viewer, const char *handle) {
    return json_object_get(json_object_get(view(viewer), "terrain"), handle);
}

TEST(sight_and_cover_follow_the_ground) {
    LAY(.terrain = "bush 10,2 14,6", .maori = "maori 12,4", .british = "close_order 12,20", .hidden = true,
        .options = BY_ORDERS);
    play(UMPIRE, "add_ground kind=woods outline=10,12+14,12+14,14+10,14");
    assert_true(heard(SPECTATORS, "New on the map: woods.") && !sees(12, 20, 12, 8));
    assert_int_equal(enemies_seen(BRITISH, "stand"), 0);
    play(UMPIRE, "move_ground terrain=t1 to=3,3");
    assert_true(feature(BRITISH, "t1") == NULL && feature(BRITISH, "t3") != NULL);
    assert_int_equal(enemies_seen(BRITISH, "stand"), 1);
    assert_true(refuses(BRITISH, "recon s1 feature=t1", "no such feature"));
    play(UMPIRE, "remove_ground terrain=t2");
    assert_true(allows(BRITISH, "fire s1 target=b1"));
}

TEST(on_the_table_a_hidden_stand_finds_nothing_and_one_in_view_finds_for_all) {
    LAY(.terrain = SCREEN "; bush 2,2 6,6", .maori = "maori 4,4", .british = "close_order 4,20",
        .hidden = true, .options = BY_ORDERS);
    play_unseen_by(BRITISH, "add_ground kind=pond found=by_sight outline=8,3+10,3+10,5");
    assert_true(feature(MAORI_SIDE, "t3") == NULL && feature(UMPIRE, "t3") != NULL);
    assert_string_equal(lookup_text(mark_keyed(UMPIRE, "unfound1"), "label"), "Unknown to the players");
    play(UMPIRE, "move_piece british.s1 to=22,8");
    assert_true(heard(MAORI_SIDE, "New on the map: pond.") && feature(SPECTATORS, "t3") != NULL);
}

TEST(a_move_stops_short_of_ground_that_it_finds_and_then_obeys_it) {
    LAY(.maori = "maori 22,2", .british = "close_order 4,20", .options = BY_ORDERS,
        .terrain = "bush 18,0 24,5", .hidden = true);
    play_unseen_by(BRITISH, "add_ground kind=pond found=by_touch outline=0,10+8,10+8,14+0,14");
    play(BRITISH, "move s1 to=4,6");
    assert_true(heard(BRITISH, "New on the map: pond."));
    assert_in_range(lookup_point(piece(BRITISH, "s1"), "at").y, 15 * INCH, 15 * INCH + INCH / 4);
    assert_true(is_near(mark_in(preview(BRITISH, "move s1 to=4,12"), "placement"), "at", 4, 14.6));
}

TEST(each_blind_side_finds_ground_for_itself_and_numbers_it_in_its_own_order) {
    LAY(.terrain = SCREEN, .maori = "maori 4,4", .british = "close_order 4,20", .options = BLIND);
    play_unseen_by(BRITISH, "add_ground kind=rocks found=by_sight outline=8,3+10,3+10,5");
    assert_true(heard(MAORI_SIDE, "New on the map: rocks."));
    play_unseen_by(MAORI_SIDE, "add_ground kind=marsh found=by_sight outline=3,15+5,15+5,17");
    assert_true(lookup_is(feature(BRITISH, "t2"), "kind", "marsh") &&
                lookup_is(feature(MAORI_SIDE, "t2"), "kind", "rocks"));
    assert_true(refuses(BRITISH, "recon s1 feature=t3", "no such feature"));
    dice("1");
    play(BRITISH, "recon s1 feature=t2");
    assert_true(heard(BRITISH, "fires into the marsh") && !heard(MAORI_SIDE, "marsh"));
}

TEST(with_own_eyes_a_team_mate_learns_nothing_until_he_inherits_the_map) {
    enum { FIRST_BRITISH, FIRST_MAORI, SECOND_MAORI };
    LAY(.terrain = SCREEN "; bush 2,2 6,6", .maori = "maori #1 4,4; maori #2 4,15; rifle_pit 3,3",
        .british = "close_order 4,23", .hidden = true, .players = "{'maori': 2}",
        .options = "{'double_blind': true, 'own_eyes': true}");
    play_unseen_by(SECOND_MAORI, "remove_ground terrain=t2 found=by_sight");
    assert_true(feature(FIRST_MAORI, "t2") == NULL && !tagged(FIRST_MAORI, "w1", "camouflaged"));
    assert_true(feature(SECOND_MAORI, "t2") != NULL && feature(FIRST_BRITISH, "t2") != NULL);
    leave_to(FIRST_MAORI, SECOND_MAORI);
    assert_null(feature(SECOND_MAORI, "t2"));
}

TEST(a_stand_that_he_floods_stays_until_the_water_goes) {
    LAY(.maori = "maori 22,2", .british = "close_order 4,20", .options = BY_ORDERS,
        .terrain = "bush 18,0 24,5", .hidden = true);
    play(UMPIRE, "add_ground kind=pond outline=2,18+6,18+6,22+2,22");
    assert_true(refuses(BRITISH, "move s1 to=4,16", "cannot pass the pond"));
    play(UMPIRE, "remove_ground terrain=t2");
    play(BRITISH, "move s1 to=4,16");
    assert_true(is_at(BRITISH, "s1", 4, 16));
}

TEST(a_feature_that_the_terms_name_stays) {
    LAY(.terrain = SCREEN, .maori = "maori 4,4", .british = "close_order 4,20",
        .patch = "{'victory': {'objectives': ['t1']}}");
    assert_true(refuses(UMPIRE, "remove_ground terrain=t1", "terms of victory"));
    assert_true(refuses(UMPIRE, "move_ground terrain=t1 to=12,12", "terms of victory"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(sight_and_cover_follow_the_ground),
        EXERCISE(on_the_table_a_hidden_stand_finds_nothing_and_one_in_view_finds_for_all),
        EXERCISE(a_move_stops_short_of_ground_that_it_finds_and_then_obeys_it),
        EXERCISE(each_blind_side_finds_ground_for_itself_and_numbers_it_in_its_own_order),
        EXERCISE(with_own_eyes_a_team_mate_learns_nothing_until_he_inherits_the_map),
        EXERCISE(a_stand_that_he_floods_stays_until_the_water_goes),
        EXERCISE(a_feature_that_the_terms_name_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
