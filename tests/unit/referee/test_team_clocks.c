// Each seat's clock, where team-mates act at the same time.
#include "tests/unit/referee/fixture.h"

#define PLAYERS "'players': {'british': 3, 'maori': 2}"

static Seats acting(void) {
    return status_awaited(&sitting.game->now->status);
}

static int timeouts_of(Seat seat) {
    return lookup_int(json_object_get(part(SPECTATORS, "clock"), "timeouts"), game_role(sitting.game, seat));
}

static bool has_left(Seat seat) {
    return lookup_flag(json_object_get(part(SPECTATORS, "seats"), game_role(sitting.game, seat)), "left");
}

static void open_battle(const char *options) {
    open_scenario("puketutu", phrase("{" PLAYERS ", 'options': {'quick_start': true%s}}", options).text);
}

// The others pass until the clock of one of the absent runs, and then all of theirs run out.
static void wait_for(Seats absent) {
    while ((acting() & absent) == 0 || (acting() & ~absent) != 0) {
        give(seats_first(acting() & ~absent), PASS);
    }
    time_out(absent);
}

TEST(a_pass_leaves_the_others_their_time_and_a_new_initiative_winds_all) {
    open_battle("");
    Seats team = acting();
    assert_true(seats_count(team) > 1);
    FOR_SEATS_IN (seat, team) {
        give(seat, PASS);
        Seats later = team & ~(seats_only(seat + 1) - 1);
        assert_true(last->clock.change == CLOCK_RESTART && last->clock.seconds == 300);
        assert_int_equal(last->clock.running, later != 0 ? later : 0x1F & ~team);
        assert_int_equal(last->clock.kept & team, later);
    }
}

TEST(a_move_that_all_can_see_winds_only_its_makers_clock) {
    open_battle(", 'reactions': 'orders'");
    int moves = 0;
    while (moves < 3) {
        Seats before = acting();
        Seat mover = asked();
        play_for(mover);
        if (acting() == before && seats_count(before) > 1 && was_told(SPECTATORS, "\"kind\":\"move\"")) {
            assert_int_equal(last->clock.kept, before & ~seats_only(mover));
            assert_int_equal(last->checkpoint, mover);
            moves++;
        }
    }
}

TEST(a_reaction_holds_the_clocks_of_those_whom_it_interrupts) {
    open_battle(", 'reactions': 'seen'");
    Seat mover = 0;
    while (seats_count(sitting.game->now->status.interrupted) < 2) {
        mover = asked();
        play_for(mover);
    }
    Seats interrupted = sitting.game->now->status.interrupted;
    assert_int_equal(last->clock.running & interrupted, 0);
    assert_int_equal(interrupted & ~last->clock.kept, seats_only(mover));
    assert_int_equal(last->checkpoint, mover);
    time_out(EVERY_SEAT);
    while (sitting.game->now->status.interrupted != 0) { // each stand of a unit's move may draw a reaction
        assert_int_equal(last->clock.running & interrupted, 0);
        play_for(asked());
    }
    assert_int_not_equal(last->clock.running & interrupted & ~seats_only(mover), 0);
    assert_int_equal(last->clock.running & interrupted & ~last->clock.kept,
                     last->clock.running & seats_only(mover));
}

TEST(in_a_double_blind_game_no_clock_shows_who_acted) {
    open_battle(", 'double_blind': true, 'reactions': 'orders'");
    int unseen = 0;
    int heard = 0;
    while (unseen == 0 || heard == 0) {
        Seats before = acting();
        play_once();
        if (!was_told(SPECTATORS, "")) {
            assert_int_equal(last->clock.change, CLOCK_KEEP);
            unseen++;
        } else if (acting() == before && seats_count(before) > 1) {
            assert_int_equal(last->clock.kept, before);
            assert_int_equal(last->checkpoint, NO_SEAT);
            heard++;
        }
    }
}

TEST(only_the_late_are_timed_out_and_only_their_orders_go_stale) {
    open_battle("");
    Seats team = acting();
    Seat late = seats_first(team);
    Phrase passes[2];
    for (int i = 0; i < 2; i++) {
        passes[i] = phrase("{'verb': 'pass', 'seq': %d}", game_seq(sitting.game, late + i));
    }
    assert_null(game_time_out(sitting.game, 0x1F & ~team, &(Refusal){0}));
    time_out(seats_only(late));
    assert_int_equal(acting(), team & ~seats_only(late));
    assert_int_equal(last->clock.kept, acting());
    assert_true(timeouts_of(late) == 1 && timeouts_of(late + 1) == 0);
    assert_true(was_told(SPECTATORS, "3 pass the command to a team-mate"));
    assert_non_null(strstr(last->entry, phrase("\"late\":[\"%s\"]", game_role(sitting.game, late)).text));
    assert_refused(late, passes[0].text, "too late");
    give(late + 1, passes[1].text);
    assert_int_equal(timeouts_of(late), 1);
}

TEST(an_absent_player_loses_his_command_before_his_side_can_forfeit) {
    open_battle("");
    Seats team = acting();
    FOR_SEATS_IN (seat, team) {
        for (int count = 0; count < 3; count++) {
            assert_false(has_left(seat) || game_is_over(sitting.game));
            wait_for(seats_only(seat));
        }
        if (seats_next(team, seat) != NO_SEAT) {
            assert_true(has_left(seat) && timeouts_of(seat) == 0);
            assert_int_equal(last->clock.kept & seats_only(seat + 1), 0);
            restart();
        }
    }
    assert_string_equal(lookup_text(part(SPECTATORS, "outcome"), "reason"), "forfeited");
}

TEST(a_team_that_is_all_absent_forfeits_as_soon_as_one_player_would) {
    open_battle("");
    Seats team = acting();
    for (int count = 0; count < 3; count++) {
        wait_for(team);
    }
    assert_true(last->over && !has_left(seats_first(team)));
}

TEST(the_computer_pauses_only_for_what_every_person_knows_of) {
    open_battle(", 'double_blind': true");
    Seat mover = asked();
    snapshot_change_occupant(sitting.game->now, mover)->computer = true;
    give(mover, "{'verb': 'say', 'to': 'side', 'text': 'Unseen'}");
    assert_false(game_step_was_watched(sitting.game, last));
    FOR_SEATS_IN (seat, 0x1F & ~acting()) {
        snapshot_change_occupant(sitting.game->now, seat)->computer = true;
    }
    assert_true(game_step_was_watched(sitting.game, last));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pass_leaves_the_others_their_time_and_a_new_initiative_winds_all),
        cmocka_unit_test(a_move_that_all_can_see_winds_only_its_makers_clock),
        cmocka_unit_test(a_reaction_holds_the_clocks_of_those_whom_it_interrupts),
        cmocka_unit_test(in_a_double_blind_game_no_clock_shows_who_acted),
        cmocka_unit_test(only_the_late_are_timed_out_and_only_their_orders_go_stale),
        cmocka_unit_test(an_absent_player_loses_his_command_before_his_side_can_forfeit),
        cmocka_unit_test(a_team_that_is_all_absent_forfeits_as_soon_as_one_player_would),
        cmocka_unit_test(the_computer_pauses_only_for_what_every_person_knows_of),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
