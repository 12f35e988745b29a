// What a step sets going in its own transaction: the timer, and alerts.
#include "server/store/alerts.h"
#include "server/store/sql.h"
#include "server/store/webhooks.h"
#include "tests/unit/host/sample.h"

enum { HOUR_S = 3600, HOUR_MS = 1000 * HOUR_S };

static StepEffects append_step(Sample *sample, Step step, bool your_turn) {
    int revision = (int)sql_integer(sample->store, "SELECT revision + 1 FROM states", NULL);
    step.revision = revision;
    step.entry = "{}";
    step.state = sample_state("{}");
    step.checkpoint = NO_SEAT;
    step.frames[0] = (Frame){.seq = revision, .text = "{}", .asked = your_turn};
    step.frames[0].summary = your_turn ? "{\"late\":true}" : "{}";
    step.frames[0].was_asked = sql_integer(sample->store, "SELECT count(*) FROM asked_seats", NULL) != 0;
    store_begin(sample->store);
    StepEffects effects = store_append(sample->store, &sample->game, &step, NULL);
    assert_settles(sample->store);
    return effects;
}

static StepEffects append(Sample *sample, ClockOrder clock, bool your_turn) {
    return append_step(sample, (Step){.clock = clock}, your_turn);
}

static Countdown order_clock(Sample *sample, ClockChange change) {
    return append(sample, (ClockOrder){.change = change, .seconds = 3 * HOUR_S}, false).countdown;
}

static void pass_hours(Sample *sample, int hours) {
    sample->store->origin -= (int64_t)hours * HOUR_MS;
}

// Rounded up, as the test itself takes a moment.
static int hours_left(Sample *sample) {
    Countdown countdown = store_countdown(sample->store, &sample->game);
    return (int)((countdown_left(&countdown, store_uptime(sample->store)) + HOUR_MS - 1) / HOUR_MS);
}

static int take_overdue(Sample *sample) {
    int count = 0;
    free(store_take_overdue(sample->store, &count));
    assert_settles(sample->store);
    return count;
}

SAMPLE_TEST(time_is_charged_while_it_runs_and_is_kept_when_the_store_closes) {
    order_clock(sample, CLOCK_RESTART);
    pass_hours(sample, 1);
    sample_reopen(sample);
    assert_int_equal(hours_left(sample), 2);
    order_clock(sample, CLOCK_PAUSE);
    pass_hours(sample, 5);
    assert_int_equal(take_overdue(sample), 0);
    order_clock(sample, CLOCK_RESUME);
    order_clock(sample, CLOCK_KEEP);
    assert_int_equal(hours_left(sample), 2);
    order_clock(sample, CLOCK_STOP);
    assert_true(store_next_overdue(sample->store) == NEVER);
}

SAMPLE_TEST(a_crash_keeps_the_time_of_the_last_commit) {
    order_clock(sample, CLOCK_RESTART);
    pass_hours(sample, 1);
    order_clock(sample, CLOCK_KEEP);
    pass_hours(sample, 1);
    sample->store->counting = false; // so closing saves nothing
    sample_reopen(sample);
    assert_int_equal(hours_left(sample), 2);
}

SAMPLE_TEST(an_overdue_game_is_given_ever_less_often_until_its_clock_is_set) {
    Uptime runs_out = order_clock(sample, CLOCK_RESTART).ms;
    assert_true(store_next_overdue(sample->store) == runs_out);
    assert_int_equal(take_overdue(sample), 0);
    pass_hours(sample, 5);
    assert_int_equal(take_overdue(sample), 1);
    pass_hours(sample, 1);
    assert_int_equal(take_overdue(sample), 0);
    pass_hours(sample, 2);
    assert_int_equal(take_overdue(sample), 1);
    runs_out = order_clock(sample, CLOCK_RESTART).ms;
    assert_true(store_next_overdue(sample->store) == runs_out);
}

static bool give_turn(Sample *sample, bool your_turn) {
    return append(sample, (ClockOrder){0}, your_turn).alerted;
}

static Alert raise_and_take(Sample *sample) {
    Alert alert;
    give_turn(sample, false);
    assert_true(give_turn(sample, true));
    assert_int_equal(store_take_alerts(sample->store, &alert, 1), 1);
    return alert;
}

static int count_alerts(Sample *sample) {
    int count = store_take_alerts(sample->store, &(Alert){0}, 1);
    assert_settles(sample->store);
    return count;
}

static void finish(Sample *sample, const Alert *alert, Uptime again) {
    store_finish_alert(sample->store, alert, (AlertOutcome){.again = again});
}

static void set_webhook(Sample *sample) {
    store_set_webhook(sample->store, &sample->game, 0, &(Webhook){"hook", "ntfy", {"site"}});
}

SAMPLE_TEST(an_alert_is_raised_once_a_turn_and_only_for_a_webhook) {
    give_turn(sample, false);
    assert_false(give_turn(sample, true));
    set_webhook(sample);
    Alert alert = raise_and_take(sample);
    assert_string_equal(alert.game.text, "first");
    assert_false(give_turn(sample, true));
    assert_int_equal(count_alerts(sample), 0);
    finish(sample, &alert, NEVER);
    store_requeue_alerts(sample->store);
    assert_int_equal(count_alerts(sample), 0);
}

SAMPLE_TEST(a_retry_is_dropped_once_the_player_has_moved) {
    set_webhook(sample);
    Alert alert = raise_and_take(sample);
    finish(sample, &alert, 0);
    assert_int_equal(store_take_alerts(sample->store, &alert, 1), 1);
    assert_int_equal(alert.tries, 2);
    finish(sample, &alert, 0);
    give_turn(sample, false);
    assert_int_equal(count_alerts(sample), 0);
    assert_true(store_next_alert(sample->store) == NEVER);
}

static void see(Sample *sample, int frames_behind) {
    int seq = frames_last_seq(sample->store, &sample->game, 0) - frames_behind;
    store_drop_seen_alerts(sample->store, &sample->game, 0, seq);
}

SAMPLE_TEST(seeing_the_latest_frame_drops_an_alert_in_flight_but_no_reminder) {
    set_webhook(sample);
    Alert alert = raise_and_take(sample);
    see(sample, 1);
    assert_true(store_owes_alerts(sample->store, &sample->game, 0));
    see(sample, 0);
    finish(sample, &alert, 0);
    assert_false(store_owes_alerts(sample->store, &sample->game, 0));
    assert_int_equal(count_alerts(sample), 0);

    store_raise_alert(sample->store, &sample->game, 0, ALERT_DEADLINE);
    see(sample, 0);
    assert_int_equal(count_alerts(sample), 1);
}

SAMPLE_TEST(settling_an_alert_leaves_a_later_one_due) {
    set_webhook(sample);
    Alert slow = raise_and_take(sample);
    give_turn(sample, false);
    give_turn(sample, true);
    finish(sample, &slow, NEVER);
    assert_int_equal(count_alerts(sample), 1);
}

static void finish_for_hours(Sample *sample, const Alert *alert, int hours) {
    Uptime earliest = store_uptime(sample->store) + (int64_t)hours * HOUR_MS;
    store_finish_alert(sample->store, alert, (AlertOutcome){NEVER, earliest});
}

SAMPLE_TEST(many_turns_in_a_quiet_time_make_one_alert_at_its_end_and_leave_nothing) {
    set_webhook(sample);
    Alert alert = raise_and_take(sample);
    give_turn(sample, false);
    give_turn(sample, true); // while the first is being sent
    finish_for_hours(sample, &alert, 1);
    for (int turn = 0; turn < 3; turn++) {
        assert_int_equal(count_alerts(sample), 0);
        give_turn(sample, false);
        give_turn(sample, true);
    }
    pass_hours(sample, 1);
    assert_int_equal(store_take_alerts(sample->store, &alert, 1), 1);
    finish_for_hours(sample, &alert, 1);
    pass_hours(sample, 1);
    assert_int_equal(count_alerts(sample), 0);
    assert_int_equal(sql_integer(sample->store, "SELECT count(*) FROM alerts", NULL), 0);
}

SAMPLE_TEST(news_of_a_player_does_not_take_the_place_of_your_move) {
    set_webhook(sample);
    give_turn(sample, false);
    give_turn(sample, true);
    store_raise_alert(sample->store, &sample->game, 0, ALERT_JOINED);
    Alert alert;
    assert_int_equal(store_take_alerts(sample->store, &alert, 1), 1);
    assert_int_equal(alert.cause, ALERT_MOVE);
    finish(sample, &alert, NEVER);
    give_turn(sample, false);
    store_raise_alert(sample->store, &sample->game, 0, ALERT_JOINED);
    assert_int_equal(count_alerts(sample), 1);
}

SAMPLE_TEST(an_extension_adds_to_what_is_left) {
    order_clock(sample, CLOCK_RESTART);
    pass_hours(sample, 1);
    order_clock(sample, CLOCK_EXTEND);
    assert_int_equal(hours_left(sample), 5);
}

static Countdown wind_seats(Sample *sample, Seats running, Seats kept) {
    ClockOrder order = {.change = CLOCK_RESTART, .seconds = 3 * HOUR_S, .running = running, .kept = kept};
    return append(sample, order, false).countdown;
}

static int seat_hours_left(Sample *sample, Seat seat) {
    Countdown countdown = store_countdown(sample->store, &sample->game);
    return (int)((countdown_seat_left(&countdown, seat, store_uptime(sample->store)) + HOUR_MS - 1) /
                 HOUR_MS);
}

static Seats late_seats(Sample *sample) {
    Countdown countdown = store_countdown(sample->store, &sample->game);
    return countdown_late(&countdown, store_uptime(sample->store));
}

SAMPLE_TEST(each_seat_runs_out_in_its_own_time_through_a_pause_and_a_restart) {
    wind_seats(sample, 0x7, 0x7);
    pass_hours(sample, 1);
    wind_seats(sample, 0x7, 0x6);
    order_clock(sample, CLOCK_PAUSE);
    pass_hours(sample, 9);
    assert_int_equal(late_seats(sample), 0);
    order_clock(sample, CLOCK_RESUME);
    sample_reopen(sample);
    assert_true(seat_hours_left(sample, 0) == 3 && seat_hours_left(sample, 2) == 2 &&
                hours_left(sample) == 2);
    pass_hours(sample, 2);
    assert_int_equal(take_overdue(sample), 1);
    assert_int_equal(late_seats(sample), 0x6);
    wind_seats(sample, 0x1, 0x1);
    assert_true(late_seats(sample) == 0 && hours_left(sample) == 1);
}

SAMPLE_TEST(a_seat_that_is_interrupted_is_neither_charged_nor_wound) {
    wind_seats(sample, 0x3, 0);
    pass_hours(sample, 2);
    wind_seats(sample, 0x4, 0x2);
    pass_hours(sample, 2);
    wind_seats(sample, 0, 0x3); // a fixed wait
    pass_hours(sample, 3);
    assert_int_equal(late_seats(sample), EVERY_SEAT);
    wind_seats(sample, 0x3, 0x3);
    assert_true(seat_hours_left(sample, 0) == 3 && seat_hours_left(sample, 1) == 1);
}

static void open_turn(Sample *sample, int hours) {
    Step step = {
        .clock = {.change = CLOCK_RESTART, .seconds = hours * HOUR_S}, .reminds = true, .calls_again = true};
    assert_true(append_step(sample, step, true).alerted);
    Alert alert;
    assert_int_equal(store_take_alerts(sample->store, &alert, 1), 1);
    assert_int_equal(alert.cause, ALERT_MOVE);
    finish(sample, &alert, NEVER);
}

SAMPLE_TEST(the_late_are_reminded_once_and_called_again_next_turn) {
    set_webhook(sample);
    give_turn(sample, false);
    open_turn(sample, 7 * 24);
    pass_hours(sample, 6 * 24 - 1);
    assert_int_equal(count_alerts(sample), 0);
    sample_reopen(sample);
    pass_hours(sample, 1);
    assert_true(store_next_alert(sample->store) <= store_uptime(sample->store));
    Alert alert;
    assert_int_equal(store_take_alerts(sample->store, &alert, 1), 1);
    assert_int_equal(alert.cause, ALERT_DEADLINE);
    assert_in_range(alert.left_ms, 23 * HOUR_MS, 24 * HOUR_MS);
    finish(sample, &alert, NEVER);
    assert_true(store_next_alert(sample->store) == NEVER);

    open_turn(sample, 8);
    give_turn(sample, false);
    pass_hours(sample, 7);
    assert_int_equal(count_alerts(sample), 0);
}

SAMPLE_TEST(a_reminder_does_not_wait_for_a_quiet_time_to_end) {
    set_webhook(sample);
    give_turn(sample, false);
    open_turn(sample, 8);
    Alert alert = raise_and_take(sample);
    finish_for_hours(sample, &alert, 24);
    pass_hours(sample, 7);
    assert_int_equal(count_alerts(sample), 1);
}

SAMPLE_TEST(a_damaged_game_is_not_reminded_and_does_not_stop_the_alerts) {
    set_webhook(sample);
    give_turn(sample, false);
    open_turn(sample, 8);
    sql_run(sample->store, "UPDATE summaries SET summary = '{'", NULL);
    pass_hours(sample, 7);
    assert_int_equal(count_alerts(sample), 0);
    assert_true(store_next_alert(sample->store) == NEVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(time_is_charged_while_it_runs_and_is_kept_when_the_store_closes),
        WITH_SAMPLE(a_crash_keeps_the_time_of_the_last_commit),
        WITH_SAMPLE(an_overdue_game_is_given_ever_less_often_until_its_clock_is_set),
        WITH_SAMPLE(an_alert_is_raised_once_a_turn_and_only_for_a_webhook),
        WITH_SAMPLE(a_retry_is_dropped_once_the_player_has_moved),
        WITH_SAMPLE(seeing_the_latest_frame_drops_an_alert_in_flight_but_no_reminder),
        WITH_SAMPLE(settling_an_alert_leaves_a_later_one_due),
        WITH_SAMPLE(many_turns_in_a_quiet_time_make_one_alert_at_its_end_and_leave_nothing),
        WITH_SAMPLE(news_of_a_player_does_not_take_the_place_of_your_move),
        WITH_SAMPLE(an_extension_adds_to_what_is_left),
        WITH_SAMPLE(each_seat_runs_out_in_its_own_time_through_a_pause_and_a_restart),
        WITH_SAMPLE(a_seat_that_is_interrupted_is_neither_charged_nor_wound),
        WITH_SAMPLE(the_late_are_reminded_once_and_called_again_next_turn),
        WITH_SAMPLE(a_reminder_does_not_wait_for_a_quiet_time_to_end),
        WITH_SAMPLE(a_damaged_game_is_not_reminded_and_does_not_stop_the_alerts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
