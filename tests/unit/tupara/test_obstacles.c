// Minefields, wire and engineers (docs/rules/support.md). The obstacles are at 12,10, so a base meets the
// mines at y 11.9 and the wire at y 10.95.
#include "common/text.h"
#include "tests/unit/tupara/exercise.h"

#include <stdlib.h>
#include <string.h>

#define SAPPERS "{'troops': {'sappers': {'like': 'loose_order', 'engineer': true}}}"
#define MINES "maori 1,1; minefield 12,10"
#define WIRE "maori 1,1; wire 12,10"
#define MARKED_MINES "{'works': [{'type': 'minefield', 'at': [12, 10], 'open': true}]}"
#define BLIND "{'reactions': 'orders', 'double_blind': true}"
#define IN_BUSH .terrain = "bush 4,4 20,16", .hidden = true

// The Māori hold their fire.
static void lay(Layout layout) {
    layout.options = layout.options ? layout.options : BY_ORDERS;
    layout.rules = layout.rules ? layout.rules : SAPPERS;
    exercise_lay(layout);
    play(MAORI_SIDE, "order s1 order=hold");
}

#define LAY_QUIETLY(...) lay((Layout){__VA_ARGS__})

static bool says(const json_t *answer, const char *words) {
    char *text = json_dumps(answer, 0);
    bool has = strstr(text, words) != NULL;
    free(text);
    return has;
}

TEST(a_minefield_is_hidden_even_in_the_open_and_stops_whoever_enters) {
    LAY_QUIETLY(.british = "maori 12,20", .maori = MINES);
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    assert_true(tagged(MAORI_SIDE, "w1", "hidden"));
    dice("1234");
    play(BRITISH, "move s1 to=12,4");
    assert_true(is_at(BRITISH, "s1", 12, 11.85));
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
    assert_true(heard(SPECTATORS, "is in a minefield, and is unhurt"));
    assert_int_equal(initiative(), BRITISH);
    play(BRITISH, "move s1 to=12,4");
    assert_true(is_at(BRITISH, "s1", 12, 4));
}

static const char *state_after_mines(const char *faces) {
    LAY_QUIETLY(.british = "maori 12,20; maori 22,22", .maori = MINES);
    dice(faces);
    play(BRITISH, "move s1 to=12,4");
    return state_of(BRITISH, "s1");
}

TEST(mines_hit_as_fire_does_and_only_a_suppression_loses_the_initiative) {
    assert_string_equal(state_after_mines("5111"), "pinned");
    assert_int_equal(initiative(), BRITISH);
    assert_string_equal(state_after_mines("5611"), "suppressed");
    assert_true(heard(MAORI_SIDE, "mines stopped a stand"));
    assert_string_equal(state_after_mines("5651"), "dead");
    assert_int_equal(initiative(), MAORI_SIDE);
}

TEST(a_hidden_minefield_changes_no_preview_and_no_move_that_misses_it) {
    char *seen[2];
    for (int mined = 0; mined < 2; mined++) {
        LAY_QUIETLY(.british = "sappers 12,12", .maori = mined ? MINES : "maori 1,1");
        assert_null(offered(BRITISH, "s1", "clear"));
        assert_true(refuses(BRITISH, "clear s1", "not touching anything"));
        seen[mined] = json_dumps(preview(BRITISH, "move s1 to=12,4"), 0);
        play(BRITISH, "move s1 to=20,11.95");
        text_add(&seen[mined], "", transcript(BRITISH));
    }
    assert_string_equal(seen[0], seen[1]);
    free(seen[0]);
    free(seen[1]);
}

TEST(the_rest_of_a_group_stay_when_one_finds_an_obstacle) {
    LAY_QUIETLY(.british = "maori 12,20 13.3,20", .maori = MINES);
    dice("1111");
    play(BRITISH, "move s1 to=12,4 together");
    assert_true(is_at(BRITISH, "s2", 13.3, 20));
}

TEST(a_known_minefield_is_previewed_and_attacks_each_entry) {
    LAY_QUIETLY(.british = "maori 12,20", .maori = "maori 1,1", .maori_patch = MARKED_MINES);
    assert_true(says(preview(BRITISH, "move s1 to=12,4"), "entering a minefield ends the move"));
    assert_percent(chance(BRITISH, "move s1 to=12,4", "mines"), 59.26);
    dice("1111");
    play(BRITISH, "move s1 to=12,4");
    play(BRITISH, "move s1 to=12,14");
    dice("1111");
    play(BRITISH, "move s1 to=12,10");
    assert_int_equal(events_of(BRITISH, "mines"), 1);
}

TEST(a_charge_cannot_pass_a_known_minefield) {
    LAY_QUIETLY(.british = "maori 12,20", .maori = "maori 12,6", .maori_patch = MARKED_MINES);
    assert_false(allows(BRITISH, "assault s1 target=b2"));
    LAY_QUIETLY(.british = "maori 12,20", .maori = "maori 12,6");
    assert_true(allows(BRITISH, "assault s1 target=b1"));
}

TEST(a_charge_that_finds_mines_makes_no_contact) {
    LAY_QUIETLY(.british = "maori 12,20", .maori = "maori 12,6; minefield 12,10");
    dice("1111");
    play(BRITISH, "assault s1 target=b1");
    assert_null(event(BRITISH, "contact"));
    assert_string_equal(step(BRITISH), "act");
}

TEST(a_mover_who_is_shot_before_the_mines_finds_nothing) {
    LAY(.british = "maori 12,20", .maori = "maori 12,4; minefield 12,10");
    play(BRITISH, "move s1 to=12,7");
    dice("511");
    play(MAORI_SIDE, "react s1 at=12,16");
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    assert_string_equal(state_of(BRITISH, "s1"), "pinned");
}

TEST(obstacles_do_not_hinder_their_owner) {
    LAY_QUIETLY(.british = "maori 12,20; wire 12,15; minefield 12,10", .maori = "maori 1,1");
    play(BRITISH, "move s1 to=12,4");
    assert_true(is_at(BRITISH, "s1", 12, 4));
}

TEST(wire_takes_a_move_to_reach_and_a_throw_to_cross) {
    LAY_QUIETLY(.british = "maori +0 12,20", .maori = WIRE);
    assert_true(sees(12, 20, 12, 4));
    play(BRITISH, "move s1 to=12,4");
    assert_true(is_at(BRITISH, "s1", 12, 10.95));
    assert_percent(chance(BRITISH, "move s1 to=12,4", "climb"), 33.33);
    dice("4");
    play(BRITISH, "move s1 to=12,4");
    assert_true(heard(MAORI_SIDE, "fails to cross the wire"));
    pass();
    dice("5");
    play(BRITISH, "move s1 to=12,4");
    assert_true(is_at(BRITISH, "s1", 12, 9.05));
}

TEST(only_foot_cross_wire_and_nobody_threads_a_narrow_gap) {
    LAY_QUIETLY(.british = "mounted 12,11", .maori = "maori 1,1; wire 9,10; wire 15,10");
    assert_true(refuses(BRITISH, "move s1 to=12,4", "it cannot pass the wire"));
    LAY_QUIETLY(.british = "mounted 12,11", .maori = "maori 1,1; wire 8.8,10; wire 15.2,10");
    play(BRITISH, "move s1 to=12,4");
    assert_true(is_at(BRITISH, "s1", 12, 4));
}

TEST(wire_in_cover_is_camouflaged_until_it_is_reached) {
    LAY_QUIETLY(IN_BUSH, .british = "maori +0 12,15", .maori = WIRE);
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    play(BRITISH, "move s1 to=12,5");
    assert_true(is_at(BRITISH, "s1", 12, 10.95));
    assert_true(heard(BRITISH, "A length of wire is found"));
    assert_percent(chance(BRITISH, "move s1 to=12,5", "climb"), 33.33);
}

TEST(a_search_finds_a_minefield_in_the_feature) {
    LAY_QUIETLY(IN_BUSH, .british = "maori 12,15", .maori = MINES);
    dice("6");
    play(BRITISH, "search s1");
    assert_true(heard(BRITISH, "A minefield is found"));
}

TEST(engineers_take_fewer_dice_and_clear_in_their_next_initiative) {
    LAY_QUIETLY(.british = "sappers 12,20; maori 20,20", .maori = MINES);
    dice("11");
    play(BRITISH, "move s1 to=12,4");
    assert_true(refuses(BRITISH, "clear s1", "has moved"));
    assert_true(refuses(BRITISH, "clear s2", "takes engineers"));
    pass();
    pass();
    assert_string_equal(lookup_text(offered(BRITISH, "s1", "clear"), "label"), "Clear the minefield");
    assert_percent(chance(BRITISH, "clear s1", "clear"), 50);
    dice("3");
    play(BRITISH, "clear s1");
    assert_int_equal(initiative(), MAORI_SIDE);
    pass();
    dice("4");
    play(BRITISH, "clear s1");
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    assert_true(heard(MAORI_SIDE, "A minefield has been cleared"));
    play(BRITISH, "move s2 to=10,8");
    assert_true(is_at(BRITISH, "s2", 10, 8));
}

TEST(clearing_draws_fire_and_a_suppressed_engineer_does_not_throw) {
    LAY(.british = "sappers 12,11", .maori = "maori 12,4; wire 12,10", .rules = SAPPERS);
    play(BRITISH, "clear s1");
    dice("551");
    play(MAORI_SIDE, "react s1");
    assert_null(event(BRITISH, "clear"));
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
}

TEST(engineers_breach_wire_that_is_terrain) {
    LAY_QUIETLY(.terrain = "wire 0,10 24,10", .british = "sappers 12,10.7", .maori = "maori 1,1");
    dice("4");
    play(BRITISH, "clear s1");
    assert_true(heard(MAORI_SIDE, "Engineers have breached the wire"));
    play(BRITISH, "move s1 to=12,4");
    assert_true(is_at(BRITISH, "s1", 12, 4));
}

static double chance_of_storming(const char *british, const char *terrain) {
    LAY_QUIETLY(.terrain = terrain, .british = british, .maori = "maori 12,6");
    return chance(BRITISH, "assault s1 target=b1", "win");
}

TEST(engineers_add_one_only_against_a_structure) {
    assert_percent(chance_of_storming("sappers 12,12", NULL), 50);
    assert_percent(chance_of_storming("loose_order 12,12", "house 10,5 14,7"), 50);
    assert_percent(chance_of_storming("sappers 12,12", "house 10,5 14,7"), 67.74);
}

#define PURSE(buy)                                                                                           \
    "{'points': 4" buy ", 'zones': [{'id': 'z', 'outline': [[0, 0], [24, 0], [24, 12], [0, 12]]}]}"

TEST(obstacles_are_for_sale_only_where_they_are_listed) {
    LAY(.british = "maori 12,20", .maori = "maori 1,1", .options = "{'quick_start': false}",
        .maori_patch = PURSE(""));
    assert_true(refuses(MAORI_SIDE, "buy item=wire at=12,10", "cannot buy a length of wire"));
    LAY(.british = "maori 12,20", .maori = "maori 1,1", .options = "{'quick_start': false}",
        .maori_patch = PURSE(", 'buy': ['minefield', 'wire']"));
    assert_true(refuses(MAORI_SIDE, "buy item=wire at=23,10", "outside the ground"));
    play(MAORI_SIDE, "buy item=minefield at=12,10");
    assert_true(refuses(MAORI_SIDE, "buy item=wire at=12,11", "in the way"));
    assert_true(refuses(MAORI_SIDE, "buy item=minefield at=5,5", "costs 3"));
    play(MAORI_SIDE, "auto_deploy");
    assert_string_equal(lookup_text(piece(MAORI_SIDE, "w2"), "type"), "wire");
}

TEST(in_a_double_blind_game_unseen_mines_are_only_heard) {
    LAY_QUIETLY(.terrain = "bush 0,3 24,4", .british = "maori 12,20", .maori = MINES, .options = BLIND);
    dice("1111");
    play(BRITISH, "move s1 to=12,6");
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
    assert_true(heard(MAORI_SIDE, "Firing is heard"));
    assert_null(event(MAORI_SIDE, "mines"));
    assert_true(tagged(MAORI_SIDE, "w1", "hidden"));
}

// The cliff hides the middle of the wire, which is what is spotted.
TEST(in_a_double_blind_game_wire_that_was_not_spotted_is_still_wire) {
    const char *cliff = "cliff 13,10.4 13,20";
    LAY_QUIETLY(.terrain = cliff, .british = "maori 14,18", .maori = WIRE, .options = BLIND);
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    play(BRITISH, "move s1 to=14,4");
    assert_true(is_at(BRITISH, "s1", 14, 10.95));
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);

    LAY_QUIETLY(.terrain = cliff, .british = "maori 14,11", .maori = WIRE, .options = BLIND);
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    dice("5");
    play(BRITISH, "move s1 to=14,4");
    assert_true(is_at(BRITISH, "s1", 14, 9.05));
}

TEST(in_a_double_blind_game_a_cleared_obstacle_leaves_both_maps) {
    LAY_QUIETLY(.terrain = "bush 0,3 24,4", .british = "sappers 12,11", .maori = WIRE, .options = BLIND);
    dice("6");
    play(BRITISH, "clear s1");
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    assert_null(json_object_get(json_object_get(view(MAORI_SIDE), "pieces"), "w1"));
    assert_null(event(MAORI_SIDE, "clear"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(a_minefield_is_hidden_even_in_the_open_and_stops_whoever_enters),
        EXERCISE(mines_hit_as_fire_does_and_only_a_suppression_loses_the_initiative),
        EXERCISE(a_hidden_minefield_changes_no_preview_and_no_move_that_misses_it),
        EXERCISE(the_rest_of_a_group_stay_when_one_finds_an_obstacle),
        EXERCISE(a_known_minefield_is_previewed_and_attacks_each_entry),
        EXERCISE(a_charge_cannot_pass_a_known_minefield),
        EXERCISE(a_charge_that_finds_mines_makes_no_contact),
        EXERCISE(a_mover_who_is_shot_before_the_mines_finds_nothing),
        EXERCISE(obstacles_do_not_hinder_their_owner),
        EXERCISE(wire_takes_a_move_to_reach_and_a_throw_to_cross),
        EXERCISE(only_foot_cross_wire_and_nobody_threads_a_narrow_gap),
        EXERCISE(wire_in_cover_is_camouflaged_until_it_is_reached),
        EXERCISE(a_search_finds_a_minefield_in_the_feature),
        EXERCISE(engineers_take_fewer_dice_and_clear_in_their_next_initiative),
        EXERCISE(clearing_draws_fire_and_a_suppressed_engineer_does_not_throw),
        EXERCISE(engineers_breach_wire_that_is_terrain),
        EXERCISE(engineers_add_one_only_against_a_structure),
        EXERCISE(obstacles_are_for_sale_only_where_they_are_listed),
        EXERCISE(in_a_double_blind_game_unseen_mines_are_only_heard),
        EXERCISE(in_a_double_blind_game_wire_that_was_not_spotted_is_still_wire),
        EXERCISE(in_a_double_blind_game_a_cleared_obstacle_leaves_both_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
