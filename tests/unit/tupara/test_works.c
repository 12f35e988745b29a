// The variant's rule 12: camouflaged works, searching for them and moving in them.
#include "tests/unit/tupara/exercise.h"

#define BUSH .terrain = "bush 4,2 20,12; fern 0,0 3,3", .hidden = true
#define PIT "maori 12,4; rifle_pit 12,4"

// The searchers are in the bush from the start, and the Māori hold their fire.
static void lay_search(const char *british, const char *maori, const char *options) {
    LAY(BUSH, .british = british, .maori = maori, .options = options);
    play(MAORI_SIDE, "order s1 order=hold");
}

TEST(t12_entering_the_feature_reveals_neither_works_nor_their_men) {
    lay_search("close_order 12,20", "maori 12,4 6,4; rifle_pit 12,4", NULL);
    play(MAORI_SIDE, "order s2 order=hold");
    play(BRITISH, "move s1 to=12,10");
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    assert_int_equal(enemies_seen(BRITISH, "stand"), 1);
    assert_true(tagged(MAORI_SIDE, "w1", "camouflaged"));
}

TEST(t12_works_in_the_open_are_always_seen) {
    lay_search("close_order 12,20", "maori 2,2; trench 12,16", NULL);
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
}

TEST(t12_a_search_finds_on_a_six_and_failure_keeps_the_initiative) {
    lay_search("close_order 12,10", PIT, NULL);
    dice("5");
    play(BRITISH, "search s1");
    assert_true(heard(BRITISH, "finds nothing"));
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    assert_true(refuses(BRITISH, "search s1", "searched in this initiative"));
    pass();
    pass();
    dice("6");
    play(BRITISH, "search s1");
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
    assert_int_equal(enemies_seen(BRITISH, "stand"), 1);
}

static int found_from_close_by(const char *british, const char *options) {
    lay_search(british, PIT, options);
    dice("1");
    play(BRITISH, "search s1");
    return enemies_seen(BRITISH, "works");
}

TEST(t12_within_a_base_width_the_find_is_automatic) {
    assert_int_equal(found_from_close_by("close_order 12,6.6", NULL), 1);
    assert_int_equal(found_from_close_by("close_order 12,6.7", NULL), 0);
}

TEST(option_no_automatic_find) {
    assert_int_equal(found_from_close_by("close_order 12,6.6", "{'no_automatic_find': true}"), 0);
}

static int found_on_a_three_after(int rounds) {
    lay_search("close_order 12,10", PIT, NULL);
    pass();
    dice("22 1");
    play(MAORI_SIDE, "fire s1 target=a1");
    for (int i = 0; i < 2 * rounds; i++) {
        pass();
    }
    dice("3");
    play(BRITISH, "search s1");
    return enemies_seen(BRITISH, "works");
}

TEST(t12_works_whose_men_are_firing_are_found_on_a_three) {
    assert_int_equal(found_on_a_three_after(0), 1);
    assert_int_equal(found_on_a_three_after(1), 0);
}

TEST(t12_up_to_three_search_and_all_must_be_in_the_feature) {
    lay_search("close_order 12,10 14,10 16,10 18,10 12,16", PIT, NULL);
    assert_true(refuses(BRITISH, "search s5", "not in a feature"));
    assert_true(refuses(BRITISH, "search s1 with=s5", "not in the feature"));
    assert_true(refuses(BRITISH, "search s1 with=s2+s3+s4", "No more than 3"));
    assert_percent(chance(BRITISH, "search s1 together", "find"), 42.13);
    assert_percent(chance(BRITISH, "search s1 with=s2", "find_firing"), 88.89);
    dice("226");
    play(BRITISH, "search s1 together");
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
}

static json_t *searches_offered(void) {
    return json_object_get(ask(BRITISH, "{'ask': 'options', 'piece': 's1', 'verb': 'search'}"), "options");
}

TEST(t12_stands_of_other_units_are_offered_the_places_left_in_a_search) {
    lay_search("close_order 12,10 14,10 16,10; loose_order 18,10", PIT, NULL);
    assert_int_equal(json_array_size(searches_offered()), 1);

    lay_search("close_order 12,10 14,10; loose_order 12,16 16,10 18,10", PIT, NULL);
    json_t *command = json_object_get(json_array_get(searches_offered(), 1), "command");
    assert_true(json_equal(json_object_get(command, "with"), kept(json_pack("[ss]", "s2", "s4"))));
    dice("226");
    play(BRITISH, "search s1 with=s2+s4");
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
}

TEST(t12_a_search_draws_fire_first_and_a_suppressed_searcher_does_not_roll) {
    LAY(BUSH, .british = "close_order 12,10", .maori = PIT);
    dice("552"); // an ambush, less a die for cover
    play(BRITISH, "search s1");
    assert_int_equal(initiative(), MAORI_SIDE);
    assert_false(heard(BRITISH, "finds nothing"));
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
}

TEST(t12_a_searcher_must_not_have_moved_in_this_initiative) {
    lay_search("loose_order 12,10 14,20", PIT, NULL);
    play(BRITISH, "move s2 to=14,10");
    assert_null(offered(BRITISH, "s2", "search"));
    assert_true(refuses(BRITISH, "search s2", "has moved"));
    assert_true(refuses(BRITISH, "search s1 with=s2", "has moved"));
    dice("2");
    play(BRITISH, "search s1 together");
    pass();
    pass();
    assert_true(allows(BRITISH, "search s2 with=s1"));
}

TEST(t12_a_move_under_a_ghost_is_a_move_to_a_searcher) {
    LAY(.terrain = "bush 4,2 20,12; fern 0,14 24,16", .hidden = true, .british = "mounted 22,22",
        .maori = "maori 12,4", .options = "{'ghosts': true}");
    pass();
    assert_true(allows(MAORI_SIDE, "search s1"));
    play(MAORI_SIDE, "sneak s1");
    play(MAORI_SIDE, "move s2 to=15,5");
    play(MAORI_SIDE, "reveal s2");
    assert_true(refuses(MAORI_SIDE, "search s1", "has moved"));
}

TEST(t12_a_failed_search_reads_like_a_search_of_empty_bush) {
    const char *transcripts[2];
    for (int i = 0; i < 2; i++) {
        lay_search("close_order 12,10", i == 0 ? PIT : "maori 2,2", NULL);
        dice("5");
        play(BRITISH, "search s1");
        transcripts[i] = transcript(BRITISH);
    }
    assert_string_equal(transcripts[0], transcripts[1]);
}

TEST(t12_recon_exposes_the_men_but_the_unseen_bunker_still_protects_them) {
    LAY(BUSH, .british = "loose_order 12,20; loose_order 14,20", .maori = "maori 12,4; bunker 12,4",
        .rules = "{'capacity': {'bunker': 1}}");
    dice("6");
    play(BRITISH, "recon s1 feature=t1");
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    assert_percent(chance(BRITISH, "fire s2 target=b1", "suppress"), 11.11);
    dice("55");
    play(BRITISH, "fire s2 target=b1");
    assert_string_equal(state_of(MAORI_SIDE, "s1"), "ready");
}

TEST(t12_a_bunker_is_fired_from_only_through_its_front) {
    LAY(.british = "maori 12,20; maori 2,6", .maori = "maori 12,4; bunker 12,4",
        .rules = "{'capacity': {'bunker': 1}}");
    pass();
    assert_true(refuses(MAORI_SIDE, "fire s1 target=a1", "arc of fire"));
    assert_true(allows(MAORI_SIDE, "fire s1 target=a2"));
}

#define TWO_PITS PIT "; rifle_pit 17,4"

TEST(t12_moves_into_and_out_of_camouflaged_works_are_unseen) {
    lay_search("close_order 12,20", TWO_PITS, "{'reactions': 'always'}");
    pass();
    const char *before = transcript(BRITISH);
    play(MAORI_SIDE, "move s1 to=17.3,4.2");
    assert_true(is_at(MAORI_SIDE, "s1", 17, 4));
    play(MAORI_SIDE, "move s1 to=15,8");
    play(MAORI_SIDE, "move s1 to=12,4");
    assert_string_equal(before, transcript(BRITISH));
    assert_int_equal(lookup_int(piece(MAORI_SIDE, "s1"), "facing"), 180);
}

TEST(t12_an_enemy_within_a_base_width_sees_the_move) {
    lay_search("mounted 14.5,6.4", TWO_PITS, NULL);
    pass();
    play(MAORI_SIDE, "move s1 to=17,4");
    assert_true(is_at(BRITISH, "b1", 17, 4));
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
}

TEST(t12_a_stand_that_leaves_the_feature_is_seen_only_from_its_edge) {
    lay_search("mounted 2,22", PIT, NULL);
    pass();
    play(MAORI_SIDE, "move s1 to=12,16");
    assert_in_range(lookup_point(event(BRITISH, "move"), "from").y, 12 * INCH - 3, 12 * INCH + 3);
}

TEST(t12_a_revealed_stand_that_enters_them_leaves_a_dated_mark_and_returns_as_new) {
    lay_search("mounted 2,22", "maori 12,16; rifle_pit 12,4", NULL);
    pass();
    play(MAORI_SIDE, "move s1 to=12,4");
    assert_int_equal(enemies_seen(BRITISH, "stand"), 0);
    json_t *mark = mark_in(view(BRITISH), "contact");
    assert_string_equal(lookup_text(mark, "label"), "Māori foot, 06:00");
    assert_in_range(lookup_point(mark, "at").y, 12 * INCH - 3, 12 * INCH + 3);
    play(MAORI_SIDE, "reveal s1");
    assert_true(is_at(BRITISH, "b2", 12, 4));
}

TEST(t12_a_move_in_detected_works_draws_no_fire_until_it_leaves_them) {
    LAY(.british = "loose_order 12,20", .maori = "maori 11.5,4; trench 12.2,4");
    pass();
    play(MAORI_SIDE, "move s1 to=13,4");
    play(BRITISH, "hold_fire"); // it was beside the trench, not yet in it
    play(MAORI_SIDE, "move s1 to=11.4,4");
    assert_string_equal(step(MAORI_SIDE), "act");
    play(MAORI_SIDE, "move s1 to=11.5,10");
    assert_string_equal(step(BRITISH), "react");
}

static bool is_threatened(const char *move) {
    return mark_in(preview(MAORI_SIDE, move), "threat") != NULL;
}

TEST(t12_a_move_between_found_pits_in_one_bush_is_a_retreat_and_draws_no_fire) {
    LAY(BUSH, .british = "loose_order 12,10", .maori = TWO_PITS);
    play(MAORI_SIDE, "order s1 order=hold");
    dice("6");
    play(BRITISH, "search s1");
    assert_int_equal(enemies_seen(BRITISH, "works"), 2);
    pass();
    assert_false(is_threatened("move s1 to=17,4"));
    play(MAORI_SIDE, "move s1 to=17,4");
    assert_true(is_at(BRITISH, "b2", 17, 4));
    assert_string_equal(step(MAORI_SIDE), "act");

    assert_true(is_threatened("move s1 to=22,4"));
    assert_true(is_threatened("assault s1 target=a1"));
    assert_false(is_threatened("move s1 to=8,6"));
    play(MAORI_SIDE, "move s1 to=8,6");
    assert_true(is_threatened("move s1 to=8,4"));
    assert_false(is_threatened("move s1 to=12,4"));
}

TEST(t12_only_maori_move_in_works_as_if_retreating) {
    LAY(.terrain = "bush 4,2 20,12", .british = "loose_order 12,20",
        .maori = "loose_order 12,4; rifle_pit 12,4; rifle_pit 17,4");
    pass();
    assert_true(is_threatened("move s1 to=17,4"));
}

TEST(t12_blundering_into_works_finds_them_and_surprises_the_finder) {
    lay_search("close_order 12,10", "maori 12,4 2,2; rifle_pit 12,4", NULL);
    dice("62");
    play(BRITISH, "move s1 to=12,2.5");
    assert_true(is_at(BRITISH, "s1", 12, 5.27));
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
    assert_string_equal(state_of(MAORI_SIDE, "s1"), "dead");
    play(BRITISH, "move s1 to=12.2,4.1");
    assert_true(lookup_is(json_object_get(piece(BRITISH, "s1"), "facts"), "works", "b1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(t12_entering_the_feature_reveals_neither_works_nor_their_men),
        EXERCISE(t12_works_in_the_open_are_always_seen),
        EXERCISE(t12_a_search_finds_on_a_six_and_failure_keeps_the_initiative),
        EXERCISE(t12_within_a_base_width_the_find_is_automatic),
        EXERCISE(option_no_automatic_find),
        EXERCISE(t12_works_whose_men_are_firing_are_found_on_a_three),
        EXERCISE(t12_up_to_three_search_and_all_must_be_in_the_feature),
        EXERCISE(t12_stands_of_other_units_are_offered_the_places_left_in_a_search),
        EXERCISE(t12_a_search_draws_fire_first_and_a_suppressed_searcher_does_not_roll),
        EXERCISE(t12_a_searcher_must_not_have_moved_in_this_initiative),
        EXERCISE(t12_a_move_under_a_ghost_is_a_move_to_a_searcher),
        EXERCISE(t12_a_failed_search_reads_like_a_search_of_empty_bush),
        EXERCISE(t12_recon_exposes_the_men_but_the_unseen_bunker_still_protects_them),
        EXERCISE(t12_a_bunker_is_fired_from_only_through_its_front),
        EXERCISE(t12_moves_into_and_out_of_camouflaged_works_are_unseen),
        EXERCISE(t12_an_enemy_within_a_base_width_sees_the_move),
        EXERCISE(t12_a_stand_that_leaves_the_feature_is_seen_only_from_its_edge),
        EXERCISE(t12_a_revealed_stand_that_enters_them_leaves_a_dated_mark_and_returns_as_new),
        EXERCISE(t12_a_move_in_detected_works_draws_no_fire_until_it_leaves_them),
        EXERCISE(t12_a_move_between_found_pits_in_one_bush_is_a_retreat_and_draws_no_fire),
        EXERCISE(t12_only_maori_move_in_works_as_if_retreating),
        EXERCISE(t12_blundering_into_works_finds_them_and_surprises_the_finder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
