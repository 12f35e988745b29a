// Several commanders a side (section 17).
#include "tests/unit/tupara/exercise.h"

enum { BRITISH_1, BRITISH_2, MAORI_1, MAORI_2 };

#define TEAMS .players = "{'british': 2, 'maori': 2}"
#define TWO_UNITS .british = "maori 4,20; maori 20,20"
#define BYSTANDERS .maori = "general 4,2; general 20,2"
#define ZONES                                                                                                \
    .options = "{'quick_start': false}",                                                                     \
    .british_patch =                                                                                         \
        "{'points': 2, 'zones': [{'id': 's', 'outline': [[0, 14], [24, 14], [24, 24], [0, 24]]}],"           \
        " 'units': [{'name': 'A', 'type': 'maori'}, {'name': 'B', 'type': 'maori'}]}"

static Seats awaited(void) {
    GameStatus status = status_now();
    return status_awaited(&status);
}

#define assert_awaited(seats) assert_int_equal(awaited(), seats)

TEST(the_scenario_suggests_the_commands_and_only_a_side_is_told_them) {
    LAY(TEAMS, .british = "maori #2 4,20; maori #1 20,20", BYSTANDERS);
    assert_true(lookup_is(piece(BRITISH_1, "s1"), "commander", "british-2"));
    assert_true(lookup_is(piece(UMPIRE, "british.s2"), "commander", "british-1"));
    assert_null(json_object_get(piece(MAORI_1, "a1"), "commander"));
    assert_true(refuses(BRITISH_1, "move s1 to=4,18", "takes its orders from British 2"));
    assert_true(refuses(BRITISH_1, "order s1 order=hold", "takes its orders from British 2"));
    assert_null(offered(BRITISH_1, "s1", "move"));
    deal(BRITISH, (Seat[]){BRITISH_1, BRITISH_2});
    play(BRITISH_1, "move s1 to=4,18");
    assert_true(lookup_is(event(SPECTATORS, "move"), "seat", "british-1"));
}

TEST(the_initiative_passes_when_every_commander_has_failed_or_passed) {
    LAY(TEAMS, TWO_UNITS, BYSTANDERS);
    assert_awaited(seats_only(BRITISH_1) | seats_only(BRITISH_2));
    dice("111");
    play(BRITISH_1, "fire s1 target=b1");
    assert_true(heard(MAORI_1, "British 1 is done for this initiative: the fire missed."));
    assert_awaited(seats_only(BRITISH_2));
    assert_true(refuses(BRITISH_1, "move s1 to=4,18", "waiting for your team-mates"));
    assert_false(lookup_holds(facts(SPECTATORS), "acting", "british-1"));
    play(BRITISH_2, "move s2 to=20,18");
    play(BRITISH_2, "pass");
    assert_awaited(seats_only(MAORI_1) | seats_only(MAORI_2));
    play(MAORI_2, "pass");
    dice("1");
    play(MAORI_1, "pass");
    assert_awaited(seats_only(BRITISH_1) | seats_only(BRITISH_2));
}

TEST(each_has_his_own_actions_and_queue) {
    LAY(TEAMS, TWO_UNITS, BYSTANDERS, .rules = "{'initiative': {'actions': 1}}");
    play(BRITISH_2, "queue s2 to=20,18");
    assert_true(refuses(BRITISH_1, "run_queue", "no moves queued"));
    play(BRITISH_1, "move s1 to=4,18");
    assert_true(refuses(BRITISH_1, "move s1 to=4,16", "all the actions"));
    play(BRITISH_2, "run_queue");
    assert_true(is_at(BRITISH_1, "s2", 20, 18));
}

TEST(a_general_helps_a_team_mate_but_does_not_march_with_him) {
    LAY(TEAMS, .british = "maori +0 4,20; general +2 5.5,20", BYSTANDERS);
    assert_true(refuses(BRITISH_1, "move s1 to=4,18 with=s2", "takes its orders from British 2"));
    play(UMPIRE, "set_state british.s1 state=suppressed");
    assert_int_equal(lookup_int(json_object_get(preview(BRITISH_1, "rally s1"), "facts"), "needs"), 3);
}

TEST(a_wait_asks_the_commanders_of_the_stands_that_could_fire_and_holds_up_the_rest) {
    LAY(TEAMS, TWO_UNITS, .maori = "general 4,2; maori 20,2");
    play(BRITISH_1, "move s1 to=4,16");
    assert_awaited(seats_only(MAORI_2));
    assert_int_equal(status_now().interrupted, seats_only(BRITISH_1) | seats_only(BRITISH_2));
    assert_true(refuses(BRITISH_2, "move s2 to=20,18", "waiting for the other side"));
    dice("551");
    play(MAORI_2, "react s2");
    assert_awaited(seats_only(BRITISH_2));
}

TEST(the_earliest_fire_is_the_volley_whoever_answers_first) {
    for (Seat first = MAORI_1; first <= MAORI_2; first++) {
        LAY(TEAMS, TWO_UNITS, .maori = "maori 4,2; maori 20,2");
        const char *answers[] = {[MAORI_1] = "react s1 at=4,12", [MAORI_2] = "react s2 at=4,17"};
        Seat second = MAORI_1 + MAORI_2 - first;
        play(BRITISH_1, "move s1 to=4,10");
        play(first, answers[first]);
        assert_awaited(seats_only(second));
        dice("511");
        play(second, answers[second]);
        assert_true(is_at(BRITISH_1, "s1", 4, 17));
    }
}

TEST(the_stands_of_a_commander_who_is_not_asked_follow_their_orders) {
    LAY(TEAMS, TWO_UNITS, .terrain = "bush 2,0 6,4", .hidden = true, .maori = "maori 4,2; maori 20,2");
    play(MAORI_1, "order s1 order=sight");
    play(BRITISH_1, "move s1 to=4,10");
    dice("522");
    play(MAORI_2, "hold_fire");
    assert_string_equal(state_of(BRITISH_1, "s1"), "pinned");
    assert_int_equal(dice_thrown_from(stream_of(MAORI_1)), 3);
}

TEST(two_close_combats_can_be_open_at_once_and_neither_touches_the_other) {
    LAY(TEAMS, TWO_UNITS, .maori = "general 4,10; general 20,10; general 12,1");
    play(BRITISH_1, "assault s1 target=b2");
    assert_true(text_equal(step(BRITISH_1), "assault") && text_equal(step(BRITISH_2), "act"));
    assert_true(refuses(BRITISH_2, "fire s2 target=b2", "team-mate's close combat"));
    assert_true(refuses(BRITISH_2, "assault s2 target=b2", "team-mate's close combat"));
    play(BRITISH_2, "assault s2 target=b3");
    dice("16");
    play(BRITISH_2, "fight");
    assert_string_equal(state_of(BRITISH_2, "s2"), "dead");
    assert_true(tagged(BRITISH_1, "s1", "engaged"));
    assert_awaited(seats_only(BRITISH_1));
    dice("61");
    play(BRITISH_1, "fight");
    assert_string_equal(step(BRITISH_1), "act");
}

TEST(the_defenders_own_commander_pairs_off) {
    LAY(TEAMS, .british = "maori 12,20 13.3,20; general 1,23", .maori = "general 1,1; mounted 12,10 13.3,10");
    play(BRITISH_1, "assault s1 target=b2 together");
    play(BRITISH_1, "fight");
    assert_awaited(seats_only(MAORI_2));
    assert_true(refuses(MAORI_1, "pair", "waiting for your team-mates"));
    dice("16 16");
    play(MAORI_2, "pair");
    assert_awaited(seats_only(BRITISH_2));
}

TEST(each_deploys_his_own_and_the_first_has_the_points) {
    LAY(TEAMS, BYSTANDERS, ZONES);
    assert_true(refuses(BRITISH_2, "buy item=rifle_pit at=5,20", "first player"));
    play(BRITISH_1, "place s1 at=2,22");
    play(BRITISH_1, "buy item=rifle_pit at=12,20");
    assert_true(refuses(BRITISH_2, "place w1 at=6,20", "first player"));
    play(BRITISH_2, "auto_deploy");
    assert_true(is_at(BRITISH_2, "s1", 2, 22) && is_at(BRITISH_2, "w1", 12, 20));
    play(BRITISH_2, "place s2 at=12,20");
    assert_true(refuses(BRITISH_1, "place w1 at=6,20", "team-mate's men"));
    play(BRITISH_1, "auto_deploy");
    assert_true(is_at(BRITISH_2, "s2", 12, 20) && is_at(BRITISH_2, "w1", 12, 20));
    time_out_for(seats_only(BRITISH_1) | seats_only(MAORI_1) | seats_only(MAORI_2));
    assert_awaited(seats_only(BRITISH_2));
    play(BRITISH_2, "ready");
    assert_int_equal(status_now().phase, PHASE_PLAY);
}

TEST(a_time_out_passes_for_the_late_commander_alone) {
    LAY(TEAMS, TWO_UNITS, BYSTANDERS);
    time_out_for(seats_only(BRITISH_2) | seats_only(MAORI_1));
    assert_awaited(seats_only(BRITISH_1));
}

TEST(an_heir_takes_the_units_and_whatever_was_being_asked) {
    LAY(TEAMS, TWO_UNITS, .maori = "general 4,2; maori 20,2");
    play(BRITISH_2, "pass");
    play(BRITISH_1, "move s1 to=4,16");
    leave_to(MAORI_2, MAORI_1);
    leave_to(BRITISH_1, BRITISH_2);
    assert_awaited(seats_only(MAORI_1));
    dice("123");
    play(MAORI_1, "react s2");
    assert_awaited(seats_only(BRITISH_2));
    play(BRITISH_2, "move s1 to=4,14");
    play(BRITISH_2, "pass");
    assert_awaited(seats_only(MAORI_1));
}

TEST(an_heir_takes_over_the_points_and_must_say_ready_again) {
    LAY(TEAMS, BYSTANDERS, ZONES);
    play(BRITISH_2, "ready");
    leave_to(BRITISH_1, BRITISH_2);
    play(BRITISH_2, "buy item=rifle_pit at=12,20");
}

TEST(what_the_umpire_adds_joins_its_unit_or_the_first_player) {
    LAY(TEAMS, TWO_UNITS, BYSTANDERS);
    play(UMPIRE, "add_piece unit=british.u2 at=22,20");
    play(UMPIRE, "reinforce side=british kind=gun at=12,20");
    assert_true(lookup_is(piece(BRITISH_1, "s3"), "commander", "british-2"));
    assert_true(lookup_is(piece(BRITISH_1, "s4"), "commander", "british-1"));
}

TEST(only_the_last_commander_to_pass_is_warned_that_it_loses_the_battle) {
    LAY(TEAMS, TWO_UNITS, BYSTANDERS, .terrain = "garden 2,18 6,22",
        .patch = "{'victory': {'objectives': ['t1']}}");
    pass();
    assert_null(json_object_get(preview(MAORI_1, "pass"), "ending"));
    play(MAORI_1, "pass");
    assert_non_null(json_object_get(preview(MAORI_2, "pass"), "ending"));
}

TEST(team_mates_share_what_they_see_in_a_double_blind_game) {
    LAY(TEAMS, TWO_UNITS, BYSTANDERS, .terrain = "cliff 12,0 12,24", .options = "{'double_blind': true}");
    assert_true(
        json_equal(json_object_get(view(BRITISH_1), "pieces"), json_object_get(view(BRITISH_2), "pieces")));
    assert_int_equal(enemies_seen(BRITISH_1, "stand"), 2);
    dice("111");
    play(BRITISH_1, "fire s1 target=b1");
    assert_true(heard(SPECTATORS, "British 1 is done for this initiative."));
    assert_null(json_object_get(event(MAORI_1, "shot"), "seat"));
    assert_int_equal(status_now().message_delay, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(the_scenario_suggests_the_commands_and_only_a_side_is_told_them),
        EXERCISE(the_initiative_passes_when_every_commander_has_failed_or_passed),
        EXERCISE(each_has_his_own_actions_and_queue),
        EXERCISE(a_general_helps_a_team_mate_but_does_not_march_with_him),
        EXERCISE(a_wait_asks_the_commanders_of_the_stands_that_could_fire_and_holds_up_the_rest),
        EXERCISE(the_earliest_fire_is_the_volley_whoever_answers_first),
        EXERCISE(the_stands_of_a_commander_who_is_not_asked_follow_their_orders),
        EXERCISE(two_close_combats_can_be_open_at_once_and_neither_touches_the_other),
        EXERCISE(the_defenders_own_commander_pairs_off),
        EXERCISE(each_deploys_his_own_and_the_first_has_the_points),
        EXERCISE(a_time_out_passes_for_the_late_commander_alone),
        EXERCISE(an_heir_takes_the_units_and_whatever_was_being_asked),
        EXERCISE(an_heir_takes_over_the_points_and_must_say_ready_again),
        EXERCISE(what_the_umpire_adds_joins_its_unit_or_the_first_player),
        EXERCISE(only_the_last_commander_to_pass_is_warned_that_it_loses_the_battle),
        EXERCISE(team_mates_share_what_they_see_in_a_double_blind_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
