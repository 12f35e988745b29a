// Commanders who see only what their own stands do (section 18).
#include "tests/unit/tupara/exercise.h"

#include "server/scenarios/scenario.h"

#include <string.h>

enum { BRITISH_1, BRITISH_2, MAORI_1, MAORI_2 };

#define OWN_EYES                                                                                             \
    .players = "{'british': 2, 'maori': 2}", .options = "{'double_blind': true, 'own_eyes': true}"

// The cliff parts the table into two lanes, with a way round at the south.
#define LANES                                                                                                \
    .terrain = "cliff 12,0 12,21", .british = "maori 4,18; maori 20,18", .maori = "general 4,2; general 20,2"

static int losses(Seat viewer, const char *role) {
    return (int)lookup_int(json_object_get(facts(viewer), "losses"), role);
}

TEST(own_eyes_needs_double_blind) {
    Refusal refusal = {0};
    json_t *file = kept(layout_scenario((Layout){LANES, .options = "{'own_eyes': true}"}));
    assert_null(kept(scenario_resolve(file, NULL, &refusal)));
    assert_non_null(strstr(refusal.message, "needs the option \"double_blind\""));
}

TEST(a_team_mate_who_is_out_of_sight_leaves_a_mark_and_keeps_his_name) {
    LAY(OWN_EYES, LANES);
    assert_null(piece(BRITISH_1, "s2"));
    assert_int_equal(enemies_seen(BRITISH_1, "stand"), 1);
    assert_true(is_near(mark_keyed(BRITISH_1, "contact-a2"), "at", 20, 18));
    assert_true(mark_keyed(BRITISH_1, "sight-s1") != NULL && mark_keyed(BRITISH_1, "sight-s2") == NULL);
    play(BRITISH_2, "order s2 order=hold");
    play(BRITISH_2, "move s2 to=13,23");
    assert_true(is_at(BRITISH_1, "s2", 13, 23));
    assert_null(mark_keyed(BRITISH_1, "contact-a2"));
    assert_null(json_object_get(json_object_get(piece(BRITISH_1, "s2"), "facts"), "order"));
}

TEST(what_a_team_mate_does_unseen_gives_no_frame_and_his_fire_is_only_heard) {
    LAY(OWN_EYES, LANES);
    int before = frames(BRITISH_1) + frames(MAORI_1);
    play(BRITISH_2, "move s2 to=20,12");
    play(BRITISH_2, "queue s2 to=20,10");
    assert_int_equal(frames(BRITISH_1) + frames(MAORI_1), before);
    dice("666");
    play(BRITISH_2, "fire s2 target=b1");
    assert_true(event(BRITISH_1, "heard") != NULL && event(MAORI_1, "heard") != NULL);
    assert_true(losses(BRITISH_2, "maori") == 1 && losses(MAORI_2, "maori") == 1);
    assert_true(losses(BRITISH_1, "maori") == 0 && losses(MAORI_1, "maori") == 0);
    assert_non_null(mark_keyed(MAORI_1, "contact-b2"));
}

TEST(one_who_sees_only_the_firer_learns_neither_target_nor_dice) {
    LAY(OWN_EYES, .terrain = "cliff 12,0 12,16", .british = "maori 4,18; maori 20,18",
        .maori = "general 4,2; general 20,2");
    dice("551");
    play(BRITISH_2, "fire s2 target=b1");
    json_t *shot = event(BRITISH_1, "shot");
    assert_string_equal(lookup_text(shot, "text"), "maori 1 fires at something that you cannot see.");
    assert_true(json_object_get(shot, "to") == NULL && json_object_get(shot, "rolls") == NULL);
}

TEST(a_move_that_would_end_on_an_unseen_team_mate_is_cut_short) {
    LAY(OWN_EYES, .terrain = "bush 0,8 24,10; cliff 6,12 10,12", .british = "maori 2,16; maori 10.7,11.3",
        .maori = "general 4,2; general 20,2");
    assert_null(piece(BRITISH_1, "s2"));
    assert_true(is_near(
        json_array_get(
            json_object_get(json_object_get(preview(BRITISH_1, "move s1 to=11,12.3"), "facts"), "moves"), 0),
        "to", 11, 12.3));
    play(BRITISH_1, "move s1 to=11,12.3");
    assert_true(heard(BRITISH_1, "must stop short"));
    assert_true(point_distance(lookup_point(piece(UMPIRE, "british.s1"), "at"),
                               lookup_point(piece(UMPIRE, "british.s2"), "at")) >= INCH * 5 / 4);
}

TEST(one_who_is_asked_to_react_is_not_told_of_a_miss_at_a_start_that_he_cannot_see) {
    LAY(OWN_EYES, .terrain = "cliff 12,0 12,21", .british = "maori 4,23; maori 20,18; maori 22,18",
        .maori = "maori 4,2; maori 17,2");
    play(BRITISH_1, "move s1 to=16,23");
    assert_string_equal(step(MAORI_2), "react");
    play(MAORI_2, "hold_fire");
    dice("111");
    play(MAORI_1, "react s1 at=4,23");
    assert_true(is_near(event(MAORI_1, "shot"), "to", 4, 23));
    assert_null(event(MAORI_2, "shot"));
    assert_non_null(event(MAORI_2, "heard"));
}

TEST(each_commander_may_search_a_feature) {
    LAY(OWN_EYES, .terrain = "bush 0,16 24,20", .british = "maori 4,18; maori 20,18",
        .maori = "general 4,2; general 20,2");
    dice("1");
    play(BRITISH_1, "search s1");
    assert_false(lookup_holds(facts(BRITISH_2), "searched", "t1"));
    assert_true(allows(BRITISH_2, "search s2"));
}

TEST(an_heir_gets_the_leavers_eyes_marks_and_news) {
    LAY(OWN_EYES, .terrain = "cliff 12,0 12,21; bush 13,8 24,10", .british = "maori 4,18; maori 20,9",
        .maori = "general 4,2; maori 20,2>0; general 15,2");
    dice("666");
    play(BRITISH_2, "fire s2 target=b2");
    play(BRITISH_2, "move s2 to=20,16");
    leave_to(BRITISH_2, BRITISH_1);
    assert_true(is_at(BRITISH_1, "s2", 20, 16));
    assert_int_equal(losses(BRITISH_1, "maori"), 1);
    assert_true(is_near(mark_keyed(BRITISH_1, "contact-b2"), "at", 15, 2));
    assert_int_equal(json_object_size(json_object_get(view(BRITISH_2), "pieces")), 0);
}

TEST(the_umpire_sees_each_commanders_belief_and_a_whole_side_is_told_what_he_adds) {
    LAY(OWN_EYES, LANES);
    assert_true(lookup_holds(piece(UMPIRE, "british.s2"), "known_to", "maori-2"));
    assert_false(lookup_holds(piece(UMPIRE, "british.s2"), "known_to", "maori-1") ||
                 lookup_holds(piece(UMPIRE, "british.s2"), "known_to", "british-1"));
    play(UMPIRE, "add_piece unit=british.u2 at=22,18");
    assert_true(heard(BRITISH_1, "joins your side"));
    assert_null(piece(BRITISH_1, "s3"));
}

TEST(messages_take_two_initiatives) {
    LAY(OWN_EYES, LANES);
    int round = status_now().round;
    pass();
    assert_int_equal(status_now().round, round + 1);
    assert_int_equal(status_now().message_delay, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(own_eyes_needs_double_blind),
        EXERCISE(a_team_mate_who_is_out_of_sight_leaves_a_mark_and_keeps_his_name),
        EXERCISE(what_a_team_mate_does_unseen_gives_no_frame_and_his_fire_is_only_heard),
        EXERCISE(one_who_sees_only_the_firer_learns_neither_target_nor_dice),
        EXERCISE(a_move_that_would_end_on_an_unseen_team_mate_is_cut_short),
        EXERCISE(one_who_is_asked_to_react_is_not_told_of_a_miss_at_a_start_that_he_cannot_see),
        EXERCISE(each_commander_may_search_a_feature),
        EXERCISE(an_heir_gets_the_leavers_eyes_marks_and_news),
        EXERCISE(the_umpire_sees_each_commanders_belief_and_a_whole_side_is_told_what_he_adds),
        EXERCISE(messages_take_two_initiatives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
