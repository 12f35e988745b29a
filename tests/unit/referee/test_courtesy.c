// Chat, resigning, proposals, take-backs and the clock.
#include "common/text.h"
#include "protocol/lookup.h"
#include "server/referee/front.h"
#include "tests/unit/referee/fixture.h"

#include <string.h>

#define QUICK "{'options': {'quick_start': true}}"

static void open_game(const char *patch) {
    open_scenario("tapapa", patch);
}

static void agree(Seat by, const char *text) {
    give(by, text);
    give(seat_opponent(by), ACCEPT);
}

static void run_out_of_time(void) {
    time_out(EVERY_SEAT);
}

TEST(chat_reaches_both_players_as_text_and_winds_no_clock) {
    open_game(QUICK);
    give(1, "{'verb': 'say', 'text': '<b>100%s</b> kia ora', 'at': [5, 6]}");
    assert_non_null(strstr(last->frames[0].text, "Second: <b>100%s</b> kia ora"));
    assert_non_null(strstr(last->frames[1].text, "\"to\":[5,6]"));
    assert_null(last->frames[SPECTATORS].text);
    assert_int_equal(last->clock.change, CLOCK_KEEP);
    assert_refused(0, "{'verb': 'say', 'text': 'a\\u001b[2J'}", "control characters");
    assert_refused(0, "{'verb': 'say'}", "\"text\" is missing");
    assert_refused(0, "{'verb': 'say', 'at': [-1, 0]}", "off the table");
    assert_refused(SPECTATORS, "{'verb': 'say', 'text': 'He is in the bush'}", "watching");
}

TEST(resigning_ends_the_game_and_leaves_chat_and_a_rematch) {
    open_game(QUICK);
    Seat loser = asked();
    assert_refused(loser, proposal("rematch").text, "once this game is over");
    give(loser, "{'verb': 'resign'}");
    assert_true(last->over);
    assert_int_equal(last->clock.change, CLOCK_STOP);
    assert_string_equal(lookup_text(part(SPECTATORS, "outcome"), "winner"),
                        game_role(sitting.game, seat_opponent(loser)));
    assert_null(part(loser, "prompt"));
    assert_refused(loser, PASS, "game is over");
    assert_refused(loser, proposal("take_back").text, "game is over");
    give(loser, "{'verb': 'say', 'text': 'Well played'}");
    agree(loser, proposal("rematch").text);
    assert_true(game_rematch_is_agreed(sitting.game) && last->over);
}

TEST(a_draw_needs_the_other_players_yes) {
    open_game(QUICK);
    Seat idle = seat_opponent(asked());
    give(asked(), proposal("draw").text);
    assert_true(last->frames[idle].asked);
    assert_non_null(strstr(last->frames[idle].headline, "offers a draw"));
    assert_refused(asked(), ACCEPT, "no proposal for you");
    assert_refused(idle, proposal("pause").text, "Another proposal");
    give(idle, "{'verb': 'decline'}");
    assert_false(last->over);
    agree(idle, proposal("draw").text);
    assert_string_equal(lookup_text(part(0, "outcome"), "reason"), "agreed");
    assert_null(json_object_get(part(0, "outcome"), "winner"));
}

TEST(an_offer_of_a_draw_outlasts_ones_own_move_but_not_the_opponents) {
    open_game(NULL);
    Seat first = asked();
    give(first, proposal("draw").text);
    give(first, "{'verb': 'auto'}");
    assert_non_null(part(first, "proposal"));
    give(seat_opponent(first), "{'verb': 'auto'}");
    assert_null(part(first, "proposal"));
}

TEST(a_take_back_restores_the_table_under_fresh_dice_and_rising_frame_numbers) {
    open_game(NULL);
    Seat first = asked();
    assert_refused(first, proposal("take_back").text, "no move to take back");
    give(first, "{'verb': 'auto'}");
    assert_int_equal(last->checkpoint, first);
    json_t *terrain = json_deep_copy(part(first, "terrain"));
    give(seat_opponent(first), "{'verb': 'auto'}");
    int seq = game_seq(sitting.game, SPECTATORS);
    agree(first, proposal("take_back").text);
    assert_int_equal(json_object_size(part(SPECTATORS, "terrain")), 0);
    assert_int_equal(game_seq(sitting.game, SPECTATORS), seq + 1);
    assert_non_null(strstr(last->frames[SPECTATORS].text, "taken back"));
    assert_refused(seat_opponent(first), proposal("take_back").text, "no move to take back");
    give(first, "{'verb': 'auto'}");
    assert_int_equal(json_object_size(part(first, "terrain")), 24);
    assert_false(json_equal(terrain, part(first, "terrain")));
    json_decref(terrain);
}

static bool is_at_step(const char *step) {
    return asked() != NO_SEAT && lookup_is(part(asked(), "prompt"), "step", step);
}

// Returns the proposal's words.
static Phrase take_back(Seat seat) {
    give(seat, proposal("take_back").text);
    Phrase words = phrase("%s", lookup_text(part(seat_opponent(seat), "proposal"), "text"));
    give(seat_opponent(seat), ACCEPT);
    return words;
}

static Point place_of(const char *handle) {
    return lookup_point(json_object_get(part(SPECTATORS, "pieces"), handle), "at");
}

TEST(a_counters_move_goes_back_with_the_end_of_its_turn_and_the_proposal_quotes_it) {
    open_game(QUICK);
    while (!lookup_holds(part(asked(), "prompt"), "pieces", "c1") || !is_at_step("action")) {
        run_out_of_time();
    }
    Seat mover = asked();
    Point start = place_of("c1");
    give(mover, "{'verb': 'move', 'piece': 'c1', 'to': [9144, 6096]}");
    assert_true(is_at_step("spot"));
    give(mover, PASS);
    assert_false(point_equal(place_of("c1"), start));
    assert_int_equal(last->checkpoint, NO_SEAT);
    assert_non_null(strstr(take_back(mover).text, "to just before “Counter 1 moves "));
    assert_true(point_equal(place_of("c1"), start));
    assert_true(asked() == mover && is_at_step("action"));
}

static bool may_fight_and_play_on(void) {
    Step *step = is_at_step("assault") ? prepare(asked(), "{'verb': 'fight'}", &(Refusal){0}) : NULL;
    bool plays_on = step != NULL && !step->over;
    step_free(step);
    return plays_on;
}

TEST(an_assault_goes_back_with_its_fight_and_the_proposal_quotes_it) {
    close_game(NULL);
    json_t *scenario = scenario_patched("puketutu", QUICK);
    for (uint64_t seed = 1; sitting.game == NULL || !may_fight_and_play_on(); seed++) {
        assert_in_range(seed, 1, 20);
        close_game(NULL);
        sitting = sitting_open(scenario, NULL, seed, BOT_KEEN);
        while (!game_is_over(sitting.game) && !may_fight_and_play_on()) {
            (asked() == NO_SEAT ? run_out_of_time : play_once)();
        }
    }
    json_decref(scenario);
    Seat attacker = asked();
    Phrase line = phrase("%s", json_string_value(sitting.game->now->last_moves[attacker]));
    give(attacker, "{'verb': 'fight'}");
    assert_int_equal(last->checkpoint, NO_SEAT);
    assert_true(line.text[0] != '\0' && strstr(take_back(attacker).text, line.text) != NULL);
    assert_true(asked() == attacker && is_at_step("act"));
}

TEST(a_move_that_nobody_sees_winds_no_clock_and_makes_no_checkpoint) {
    open_game("{'sides': [{'role': 'a', 'name': 'A', 'men': [{'name': 'X', 'class': 'gunman'}]},"
              "{'role': 'b', 'name': 'B', 'men': [{'name': 'Y', 'class': 'gunman'}]}]}");
    give(asked(), "{'verb': 'auto'}");
    give(asked(), asked() == 0 ? "{'verb': 'pitch_camp', 'at': [0, 0]}"
                               : "{'verb': 'pitch_camp', 'at': [18000, 12000]}");
    give(asked(), "{'verb': 'done'}");
    assert_int_equal(last->clock.change, CLOCK_RESTART);
    give(0, "{'verb': 'post_guard', 'man': 'm1', 'at': [500, 500]}");
    assert_int_equal(last->clock.change, CLOCK_KEEP);
    assert_int_equal(last->checkpoint, NO_SEAT);
    assert_null(last->frames[1].text);
}

TEST(the_computer_agrees_to_all_but_a_draw) {
    open_game(NULL);
    Seat person = asked();
    snapshot_change_occupant(sitting.game->now, seat_opponent(person))->computer = true;
    give(person, proposal("draw").text);
    assert_non_null(strstr(last->frames[person].text, "declines"));
    give(person, proposal("pause").text);
    assert_int_equal(last->clock.change, CLOCK_PAUSE);
}

TEST(a_pause_is_agreed_holds_through_moves_and_is_ended_by_either) {
    open_game(NULL);
    Seat first = asked();
    assert_true(lookup_holds(part(SPECTATORS, "clock"), "running", game_role(sitting.game, first)));
    agree(first, proposal("pause").text);
    assert_null(game_time_out(sitting.game, EVERY_SEAT, &(Refusal){0}));
    give(first, "{'verb': 'auto'}");
    assert_true(last->clock.change == CLOCK_RESTART && last->clock.paused && last->clock.seconds == 300);
    give(seat_opponent(first), "{'verb': 'resume'}");
    assert_int_equal(last->clock.change, CLOCK_RESUME);
}

#define HALT "{'verb': 'pause', 'reason': 'Tea'}"
#define GO_ON "{'verb': 'resume', 'reason': 'Tea is over'}"

TEST(the_clock_runs_only_when_neither_the_umpire_nor_the_players_have_paused_it) {
    open_game("{'umpire': true}");
    agree(0, proposal("pause").text);
    give(UMPIRE, HALT);
    give(1, "{'verb': 'resume'}");
    assert_int_equal(last->clock.change, CLOCK_PAUSE);
    assert_null(game_time_out(sitting.game, EVERY_SEAT, &(Refusal){0}));
    give(UMPIRE, GO_ON);
    assert_int_equal(last->clock.change, CLOCK_RESUME);

    agree(0, proposal("pause").text);
    give(UMPIRE, HALT);
    give(UMPIRE, GO_ON);
    assert_int_equal(last->clock.change, CLOCK_PAUSE);
}

static void play_until_fixed_wait(void) {
    open_scenario(
        "puketutu",
        "{'umpire': true, 'options': {'quick_start': true, 'reactions': 'always', 'pause_seconds': 7}}");
    while (lookup_int(part(SPECTATORS, "waiting"), "seconds") == 0) {
        play_once();
    }
}

TEST(the_umpires_pause_holds_a_fixed_wait_which_then_starts_again) {
    play_until_fixed_wait();
    give(UMPIRE, HALT);
    assert_int_equal(last->clock.change, CLOCK_PAUSE);
    assert_null(game_time_out(sitting.game, EVERY_SEAT, &(Refusal){0}));
    give(UMPIRE, GO_ON);
    assert_true(last->clock.change == CLOCK_RESTART && last->clock.seconds == 7 && !last->clock.paused);
    run_out_of_time();
}

TEST(the_clock_goes_on_when_a_question_lapses_because_the_computer_has_both_seats) {
    play_until_fixed_wait();
    commit(game_seat(sitting.game, UMPIRE, &(Player){.name = "Hēmi"}, &(Refusal){0}), &(Refusal){0});
    give(0, "{'verb': 'ask_ruling', 'text': 'May I?'}");
    commit(game_relieve(sitting.game, 0, true), &(Refusal){0});
    assert_int_equal(last->clock.change, CLOCK_KEEP);
    commit(game_relieve(sitting.game, 1, true), &(Refusal){0});
    assert_true(last->clock.change == CLOCK_RESTART && last->clock.seconds == 7 && !last->clock.paused);
}

TEST(a_game_switches_to_post_and_back_by_agreement) {
    open_game(QUICK);
    assert_refused(0, "{'verb': 'propose', 'what': 'pace', 'clock': {'pace': 'live', 'minutes': 5}}",
                   "already played live, with 5 minutes");
    assert_refused(0, "{'verb': 'propose', 'what': 'pace', 'clock': {'pace': 'post', 'minutes': 5}}",
                   "clock.minutes");
    assert_refused(0, "{'verb': 'propose', 'what': 'pace', 'clock': {'pace': 'post', 'days': 0}}",
                   "at least a second");
    agree(0, "{'verb': 'propose', 'what': 'pace', 'clock': {'pace': 'post', 'days': 1.5}}");
    assert_true(last->clock.change == CLOCK_RESTART && last->clock.seconds == 36 * 3600);
    assert_string_equal(lookup_text(part(SPECTATORS, "clock"), "pace"), "post");
    agree(1, "{'verb': 'propose', 'what': 'pace', 'clock': {'pace': 'live'}}");
    assert_int_equal(last->clock.change, CLOCK_STOP);
}

TEST(a_time_out_plays_the_safe_choice_and_only_the_third_in_a_row_forfeits) {
    open_game(QUICK);
    Seat absent = asked();
    int cards = lookup_int(part(0, "cards"), "drawn");
    run_out_of_time();
    assert_true(lookup_int(part(0, "cards"), "drawn") > cards);
    assert_int_equal(last->clock.change, CLOCK_RESTART);
    play_until_asked(absent);
    play_until_asked(seat_opponent(absent));
    for (int missed = 1; missed <= 3; missed++) {
        play_until_asked(absent);
        run_out_of_time();
        assert_int_equal(last->over, missed == 3);
    }
    assert_string_equal(lookup_text(part(0, "outcome"), "reason"), "forfeited");
    assert_string_equal(lookup_text(part(0, "outcome"), "winner"),
                        game_role(sitting.game, seat_opponent(absent)));
}

static Phrase sent_now(Seat seat, const char *verb) {
    return phrase("{'verb': '%s', 'seq': %d}", verb, game_seq(sitting.game, seat));
}

TEST(an_answer_in_flight_cannot_grant_another_proposal) {
    open_game(QUICK);
    give(0, proposal("pause").text);
    Phrase in_flight = sent_now(1, "accept");
    give(0, "{'verb': 'withdraw'}");
    give(0, proposal("draw").text);
    assert_refused(1, in_flight.text, "proposal has changed");
    Phrase answer = sent_now(1, "accept");
    give(0, "{'verb': 'say', 'text': 'Well?'}");
    give(1, answer.text);
    assert_true(last->over);
}

TEST(an_order_overtaken_by_a_time_out_is_not_applied_to_a_later_turn) {
    open_game(QUICK);
    Seat slow = asked();
    Phrase in_flight = sent_now(slow, "pass");
    run_out_of_time();
    play_until_asked(slow);
    assert_refused(slow, in_flight.text, "too late");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chat_reaches_both_players_as_text_and_winds_no_clock),
        cmocka_unit_test(resigning_ends_the_game_and_leaves_chat_and_a_rematch),
        cmocka_unit_test(a_draw_needs_the_other_players_yes),
        cmocka_unit_test(an_offer_of_a_draw_outlasts_ones_own_move_but_not_the_opponents),
        cmocka_unit_test(a_take_back_restores_the_table_under_fresh_dice_and_rising_frame_numbers),
        cmocka_unit_test(a_counters_move_goes_back_with_the_end_of_its_turn_and_the_proposal_quotes_it),
        cmocka_unit_test(an_assault_goes_back_with_its_fight_and_the_proposal_quotes_it),
        cmocka_unit_test(a_move_that_nobody_sees_winds_no_clock_and_makes_no_checkpoint),
        cmocka_unit_test(the_computer_agrees_to_all_but_a_draw),
        cmocka_unit_test(a_pause_is_agreed_holds_through_moves_and_is_ended_by_either),
        cmocka_unit_test(the_clock_runs_only_when_neither_the_umpire_nor_the_players_have_paused_it),
        cmocka_unit_test(the_umpires_pause_holds_a_fixed_wait_which_then_starts_again),
        cmocka_unit_test(the_clock_goes_on_when_a_question_lapses_because_the_computer_has_both_seats),
        cmocka_unit_test(a_game_switches_to_post_and_back_by_agreement),
        cmocka_unit_test(a_time_out_plays_the_safe_choice_and_only_the_third_in_a_row_forfeits),
        cmocka_unit_test(an_answer_in_flight_cannot_grant_another_proposal),
        cmocka_unit_test(an_order_overtaken_by_a_time_out_is_not_applied_to_a_later_turn),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
