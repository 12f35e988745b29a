// What the table says of victory: the goals, an order that could decide the game, and the result.
#include "tests/unit/skirmish/tabletop.h"

#include <string.h>

enum { TE_KOOTIS_CAMP_GOAL, TE_KOOTIS_SCORE, GOVERNMENTS_CAMP_GOAL };

static const json_t *goal(Seat viewer, size_t index) {
    return json_array_get(json_object_get(view(viewer), "goals"), index);
}

static void assert_progress(Seat viewer, size_t index, const char *progress) {
    assert_string_equal(lookup_text(goal(viewer, index), "progress"), progress);
}

static void assert_ending(Phrase command, const char *text, bool certain) {
    const json_t *ending = json_object_get(preview(command), "ending");
    assert_string_equal(lookup_text(ending, "text"), text);
    assert_int_equal(lookup_flag(ending, "certain"), certain);
}

static void leave_only_the_joker(void) {
    for (int index = 0; index < game->board.scene->man_count; index++) {
        game->board.men[index].card_turned = true;
    }
    for (int rank = 1; rank <= RANKS; rank++) {
        game->board.action_cards[rank].place = CARD_SPENT;
    }
}

static void leave_the_government_only_kepa(void) {
    for (int index = 9; index < game->board.scene->man_count; index++) {
        put_man(piece_handle(figure_piece(index)).text, 40, 2 * index);
        game->board.men[index].presence = MAN_BROKEN;
    }
    game->board.shaken[GOVERNMENT] = true;
}

static void fell(const char *handle, Seat by) {
    body(handle)->dead = true;
    body(handle)->felled_by[by] = 1;
}

TEST(the_goals_are_shown_from_the_start_of_the_set_up) {
    start_setup(NULL);
    assert_int_equal(json_array_size(json_object_get(view(SPECTATORS), "goals")), 4);
    assert_progress(SPECTATORS, TE_KOOTIS_CAMP_GOAL, "not held");
    assert_non_null(strstr(lookup_text(goal(GOVERNMENT, TE_KOOTIS_SCORE), "text"), "end of round 12"));
}

TEST(a_felled_counter_is_in_doubt_until_the_viewer_has_looked_under_it) {
    start_play(NULL);
    put_man(RIDGE, 30, 30);
    fell(RIDGE, TE_KOOTIS_MEN);
    fell("c9", TE_KOOTIS_MEN);
    fell("c2", TE_KOOTIS_MEN);
    fell(EMPTY, TE_KOOTIS_MEN);
    give_turn(HIKA);
    assert_progress(TE_KOOTIS_MEN, TE_KOOTIS_SCORE, "1 to 4");
    game->secrets.notebooks[TE_KOOTIS_MEN].looks[8] = game->secrets.faces[8];
    game->secrets.notebooks[TE_KOOTIS_MEN].looks[1] = game->secrets.faces[1];
    assert_progress(TE_KOOTIS_MEN, TE_KOOTIS_SCORE, "2 to 3");
    assert_progress(GOVERNMENT, TE_KOOTIS_SCORE, "1 to 4");
    assert_progress(UMPIRE, TE_KOOTIS_SCORE, "2");
}

TEST(a_move_that_would_take_or_give_up_a_camp_says_so) {
    start_play(NULL);
    put_man(KEPA, 9, 4);
    give_turn(KEPA);
    assert_ending(to("reposition", KEPA, 10, 4), "", false);
    assert_ending(
        to("reposition", KEPA, 7.5, 4),
        "If Kepa te Rangihiwinui gets there, you hold the enemy's camp, and win if you still do when "
        "the round ends.",
        false);
    body(KEPA)->at = inches(7, 4);
    assert_progress(SPECTATORS, GOVERNMENTS_CAMP_GOAL, "held");
    assert_true(lookup_flag(goal(TE_KOOTIS_MEN, GOVERNMENTS_CAMP_GOAL), "urgent"));
    put_man(RUA, 13, 4);
    assert_progress(SPECTATORS, GOVERNMENTS_CAMP_GOAL, "contested");
    give_turn(RUA);
    assert_ending(
        to("move", RUA, 20, 4),
        "If Rua gets there, the enemy holds your camp, and wins if it still does when the round ends.",
        false);
}

TEST(a_pass_says_that_the_joker_may_lose_the_game_or_that_it_will) {
    start_play(NULL);
    put_man(KEPA, 7, 4);
    give_turn(HIKA);
    assert_ending(just("pass"), "If the Joker comes next, you lose, since the enemy holds your camp.", false);
    leave_only_the_joker();
    assert_ending(just("pass"),
                  "Only the Joker is left to turn. So you lose, since the enemy holds your camp.", true);
    CARDS("joker");
    order(just("pass"));
    assert_string_equal(lookup_text(json_object_get(view(SPECTATORS), "outcome"), "winner"), "government");
}

TEST(a_shot_at_the_last_enemy_or_revealing_him_dead_says_that_it_wins) {
    start_play(NULL);
    leave_the_government_only_kepa();
    put_counter(EMPTY, 20, 5);
    put_counter("c9", 24, 5);
    fell("c9", TE_KOOTIS_MEN);
    give_turn(HIKA);
    order(at("spot", EMPTY, "c9"));
    assert_ending(just("keep_quiet"), "", false);
    assert_ending(just("reveal"), "If Kepa te Rangihiwinui is revealed, no enemy is left, and you win.",
                  true);

    start_play(NULL);
    put_man(KEPA, 24, 5);
    put_man(MAKARINA, 20, 5);
    give_turn(MAKARINA);
    assert_ending(fire(MAKARINA, KEPA, "carbine"), "", false);
    leave_the_government_only_kepa();
    assert_ending(fire(MAKARINA, KEPA, "carbine"),
                  "If Kepa te Rangihiwinui is killed or flees, no enemy is left, and you win.", false);
}

TEST(the_result_scores_what_the_goals_showed_and_counts_every_man_lost) {
    start_play("{'options': {'rounds': 1}}");
    put_man(RIDGE, 30, 30);
    put_man(HARROW, 30, 34);
    put_man(BAKER, 30, 38);
    fell(RIDGE, TE_KOOTIS_MEN);
    fell(BAKER, GOVERNMENT);
    man(HARROW)->presence = MAN_BROKEN;
    give_turn(HIKA);
    Phrase label = phrase("%s", lookup_text(goal(SPECTATORS, TE_KOOTIS_SCORE), "label"));
    assert_progress(SPECTATORS, TE_KOOTIS_SCORE, "1");
    leave_only_the_joker();
    assert_ending(just("pass"), "Only the Joker is left to turn. So the game ends, and the score decides it.",
                  true);
    CARDS("joker");
    order(just("pass"));
    assert_null(goal(SPECTATORS, 0));
    const json_t *outcome = json_object_get(view(SPECTATORS), "outcome");
    assert_string_equal(lookup_text(outcome, "score_label"), label.text);
    assert_int_equal(lookup_int(json_object_get(outcome, "scores"), "te-kooti"), 1);
    assert_true(lookup_holds(outcome, "lines", "Te Kooti's men lost nobody."));
    assert_true(
        lookup_holds(outcome, "lines",
                     "Government forces lost 3 of 9: 1 killed or seriously wounded (Constable Ridge); 1 "
                     "shot by their own side, which does not score (Constable Baker); 1 fled, which "
                     "does not score (Constable Harrow)."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_goals_are_shown_from_the_start_of_the_set_up),
        cmocka_unit_test(a_felled_counter_is_in_doubt_until_the_viewer_has_looked_under_it),
        cmocka_unit_test(a_move_that_would_take_or_give_up_a_camp_says_so),
        cmocka_unit_test(a_pass_says_that_the_joker_may_lose_the_game_or_that_it_will),
        cmocka_unit_test(a_shot_at_the_last_enemy_or_revealing_him_dead_says_that_it_wins),
        cmocka_unit_test(the_result_scores_what_the_goals_showed_and_counts_every_man_lost),
    };
    return cmocka_run_group_tests(tests, NULL, tabletop_teardown);
}
