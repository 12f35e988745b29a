// Fire from off the table, and smoke (docs/rules/support.md).
#include "tests/unit/tupara/exercise.h"
#include "tests/unit/tupara/modern.h"

#include "common/text.h"

#include <stdlib.h>
#include <string.h>

#define BLIND .options = "{'double_blind': true}"

// The observer is s2, with nobody between him and the enemy.
#define FACING .british = "rifles 12,20; fo 4,20", .maori = "rifles 12,4"
#define SCREEN "smoke s2 at=12,12"

// The Māori side's observer, s1, is hidden, and has the initiative.
#define HIDDEN_OBSERVER                                                                                      \
    .terrain = "bush 10,2 14,6", .british = "rifles 12,20", .maori = "fo 12,4; rifles 22,2", .hidden = true, \
    .patch = "{'first': 'maori'}"

static int missions(Seat viewer, const char *handle) {
    const json_t *left = json_object_get(json_object_get(piece(viewer, handle), "facts"), "missions");
    return left != NULL ? (int)json_integer_value(left) : NONE;
}

static void lay_screen(const char *command) {
    dice("3");
    play(BRITISH, command);
}

TEST(an_observer_has_one_mission_an_initiative_until_they_run_out) {
    LAY(MODERN, FACING);
    for (int left = 1; left >= 0; left--) {
        dice("1234");
        play(BRITISH, "fire s2 target=b1");
        assert_true(heard(BRITISH, "fo 1 calls for fire at rifles 1, which is unhurt."));
        assert_int_equal(initiative(), BRITISH);
        assert_int_equal(missions(BRITISH, "s2"), left);
        assert_false(allows(BRITISH, "fire s2 target=b1") || allows(BRITISH, SCREEN));
        pass();
        pass();
    }
    assert_true(refuses(BRITISH, "fire s2 target=b1", "no fire missions left"));
    assert_true(refuses(BRITISH, SCREEN, "no fire missions left"));
}

TEST(the_enemy_is_not_told_how_many_missions_a_unit_was_given) {
    char *transcripts[2];
    for (int i = 0; i < 2; i++) {
        Phrase units = phrase("{'units': [{'name': 'A', 'type': 'rifles', 'missions': %d,"
                              " 'stands': [{'at': [12, 20]}, {'type': 'fo', 'at': [4, 20]}]}]}",
                              1 + 8 * i);
        LAY(MODERN, FACING, .british_patch = units.text);
        dice("5111");
        play(BRITISH, "fire s2 target=b1 together");
        assert_int_equal(missions(BRITISH, "s2"), 8 * i);
        transcripts[i] = text_copy(transcript(MAORI_SIDE));
    }
    assert_string_equal(transcripts[0], transcripts[1]);
    free(transcripts[0]);
    free(transcripts[1]);
}

TEST(he_needs_his_own_sight_but_no_arc_and_picks_any_target_over_friends) {
    LAY(MODERN, .terrain = "bush 4,8 8,12; garden 10,2 14,6", .british = "fo 12,20>180; rifles 12,16",
        .maori = "rifles 4,3 12,4 16,12");
    assert_string_equal(dice_for(BRITISH, "fire s1 target=b2"), "4"); // a garden is no cover from shells
    assert_true(refuses(BRITISH, "fire s1 target=b1", "cannot see that"));
    play(UMPIRE, "set_state british.s1 state=suppressed");
    assert_true(refuses(BRITISH, "fire s1 target=b2", "is suppressed"));
}

TEST(he_neither_reacts_nor_recons) {
    LAY(MODERN, .terrain = "bush 2,2 6,6", .british = "rifles 12,20", .maori = "fo 12,4; rifles 22,2");
    assert_true(refuses(MAORI_SIDE, "order s1 order=sight", "never fires at a moving stand"));
    pass();
    assert_true(refuses(MAORI_SIDE, "recon s1 feature=t1", "cannot recon"));
}

TEST(calling_for_fire_never_gives_him_away) {
    LAY(MODERN, HIDDEN_OBSERVER, .options = "{'powder_smoke': true}");
    assert_percent(chance(MAORI_SIDE, "fire s1 target=a1", "revealed"), 0);
    dice("1155");
    play(MAORI_SIDE, "fire s1 target=a1");
    assert_true(heard(BRITISH, "Fire comes from off the table at rifles 1, which is suppressed."));
    assert_null(json_object_get(event(BRITISH, "shot"), "rolls"));
    assert_null(json_object_get(event(BRITISH, "shot"), "from"));
    assert_null(event(BRITISH, "smoke"));
    assert_true(tagged(MAORI_SIDE, "s1", "hidden"));
}

TEST(an_observer_spots_for_a_mortar_on_the_table_and_is_overrun_without_a_fight) {
    LAY(MODERN, .terrain = "bush 10,10 14,14", .british = "mortar 12,20", .maori = "rifles 12,4");
    assert_true(refuses(BRITISH, "fire s1 target=b1", "cannot see that"));
    LAY(MODERN, .terrain = "bush 10,10 14,14", .british = "mortar 12,20; fo 20,8", .maori = "rifles 12,4",
        .options = BY_ORDERS);
    assert_true(allows(BRITISH, "fire s1 target=b1"));
    pass();
    play(MAORI_SIDE, "assault s1 target=a1");
    if (text_equal(step(MAORI_SIDE), "assault")) {
        play(MAORI_SIDE, "fight");
    }
    assert_string_equal(state_of(BRITISH, "s2"), "dead");
    assert_int_equal(lookup_int(json_object_get(facts(BRITISH), "losses"), "british"), 0);
}

TEST(smoke_blocks_sight_until_its_layers_next_initiative) {
    LAY(MODERN, FACING);
    assert_percent(chance(BRITISH, SCREEN, "smoke"), 66.67);
    lay_screen(SCREEN);
    assert_true(heard(MAORI_SIDE, "Smoke from British builds up in the open."));
    assert_non_null(mark_in(view(SPECTATORS), "smoke"));
    assert_true(!sees(9.6, 20, 9.6, 4) && !sees(14.4, 4, 14.4, 20) && sees(14.6, 20, 14.6, 4));
    assert_true(refuses(BRITISH, "fire s1 target=b1", "cannot see that"));
    play(BRITISH, "move s1 to=12,14");
    assert_string_equal(step(BRITISH), "act");
    pass();
    assert_true(refuses(MAORI_SIDE, "fire s1 target=a2", "cannot see that"));
    pass();
    assert_true(heard(MAORI_SIDE, "The smoke from British clears."));
    assert_null(mark_in(view(BRITISH), "smoke"));
    assert_true(allows(BRITISH, "fire s1 target=b1"));
}

TEST(smoke_runs_the_way_that_is_asked_and_blocks_even_from_a_hill) {
    LAY(MODERN, FACING, .terrain = "hill 0,10 3,14");
    lay_screen(SCREEN " toward=12,2");
    assert_true(sees(11, 20, 11, 4) && !sees(1.5, 12, 20, 12));
    assert_true(sees(11, 12, 13, 12)); // they are near
    json_t *answer = ask(BRITISH, "{'ask': 'sight', 'from': [1000, 3048], 'to': [5000, 3048]}");
    assert_true(lookup_is(answer, "text", "Sight is blocked by smoke."));
}

TEST(smoke_needs_a_line_to_its_middle_and_a_type_that_has_it) {
    LAY(MODERN, FACING, .terrain = "bush 6,14 10,18");
    assert_true(refuses(BRITISH, SCREEN, "cannot see that"));
    assert_true(refuses(BRITISH, "smoke s1 at=12,12", "has no smoke"));
    assert_null(offered(BRITISH, "s1", "smoke"));
}

TEST(smoke_that_fails_costs_a_mission_and_the_enemy_learns_nothing) {
    LAY(MODERN, FACING);
    int before = frames(MAORI_SIDE);
    dice("2");
    play(BRITISH, SCREEN);
    assert_true(heard(BRITISH, "comes to nothing"));
    assert_int_equal(frames(MAORI_SIDE), before);
    assert_int_equal(missions(BRITISH, "s2"), 1);
    assert_int_equal(initiative(), BRITISH);
}

TEST(a_squads_smoke_ends_its_fire_and_a_one_gives_it_away) {
    LAY(MODERN_AND("'bombers': {'like': 'rifles', 'smoke': 2, 'missions': 1}"), .terrain = "bush 10,2 14,6",
        .british = "rifles 12,20", .maori = "bombers 12,4", .hidden = true, .patch = "{'first': 'maori'}");
    dice("1");
    play(MAORI_SIDE, "smoke s1 at=4,12");
    assert_int_equal(enemies_seen(BRITISH, "stand"), 1);
    assert_true(refuses(MAORI_SIDE, "fire s1 target=a1", "has fired once"));
    pass();
    pass();
    assert_true(allows(MAORI_SIDE, "fire s1 target=a1") && !allows(MAORI_SIDE, "smoke s1 at=4,12"));
}

TEST(each_side_has_its_own_screens_and_a_limit_to_them) {
    LAY(MODERN, .british = "fo 2,20 4,20 6,20 8,20 10,20 12,20 14,20 16,20; rifles 22,20 18,20=fo",
        .maori = "fo 12,2; rifles 22,2");
    for (int i = 1; i <= 8; i++) {
        lay_screen(phrase("smoke s%d at=%d,%d", i, 2 * i, 9 + i).text);
    }
    assert_true(refuses(BRITISH, "smoke s10 at=18,19", "no more than 8"));
    pass();
    dice("6");
    play(MAORI_SIDE, "smoke s1 at=12,5");
    pass();
    assert_null(mark_keyed(BRITISH, "smoke-a1"));
    assert_non_null(mark_keyed(BRITISH, "smoke-b1"));
}

TEST(in_a_double_blind_game_smoke_hides_stands_until_it_clears) {
    LAY(MODERN, .british = "rifles 12,20; fo 10.5,20", .maori = "rifles 12,4", BLIND);
    lay_screen(SCREEN);
    assert_int_equal(enemies_seen(BRITISH, "stand") + enemies_seen(MAORI_SIDE, "stand"), 0);
    assert_non_null(mark_in(view(MAORI_SIDE), "smoke"));
    play(BRITISH, "move s1 to=12,14");
    assert_null(event(MAORI_SIDE, "move"));
    pass();
    pass();
    assert_int_equal(enemies_seen(MAORI_SIDE, "stand"), 2);
}

TEST(a_team_mate_with_his_own_eyes_sees_the_smoke_but_not_the_missions) {
    enum { BRITISH_1, BRITISH_2 };
    LAY(MODERN, FACING, .players = "{'british': 2}", .options = "{'double_blind': true, 'own_eyes': true}");
    assert_true(refuses(BRITISH_1, SCREEN, "takes its orders from"));
    dice("4");
    play(BRITISH_2, SCREEN);
    assert_non_null(event(BRITISH_1, "smoke_screen"));
    assert_null(event(BRITISH_1, "roll"));
    assert_int_equal(missions(BRITISH_2, "s2"), 1);
    assert_null(strstr(transcript(BRITISH_1), "mission"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(an_observer_has_one_mission_an_initiative_until_they_run_out),
        EXERCISE(the_enemy_is_not_told_how_many_missions_a_unit_was_given),
        EXERCISE(he_needs_his_own_sight_but_no_arc_and_picks_any_target_over_friends),
        EXERCISE(he_neither_reacts_nor_recons),
        EXERCISE(calling_for_fire_never_gives_him_away),
        EXERCISE(an_observer_spots_for_a_mortar_on_the_table_and_is_overrun_without_a_fight),
        EXERCISE(smoke_blocks_sight_until_its_layers_next_initiative),
        EXERCISE(smoke_runs_the_way_that_is_asked_and_blocks_even_from_a_hill),
        EXERCISE(smoke_needs_a_line_to_its_middle_and_a_type_that_has_it),
        EXERCISE(smoke_that_fails_costs_a_mission_and_the_enemy_learns_nothing),
        EXERCISE(a_squads_smoke_ends_its_fire_and_a_one_gives_it_away),
        EXERCISE(each_side_has_its_own_screens_and_a_limit_to_them),
        EXERCISE(in_a_double_blind_game_smoke_hides_stands_until_it_clears),
        EXERCISE(a_team_mate_with_his_own_eyes_sees_the_smoke_but_not_the_missions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
