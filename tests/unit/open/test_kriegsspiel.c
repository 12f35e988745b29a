// The second way to play. Turns last 20 minutes, couriers ride an inch a minute, and infantry marches half
// that.
#include "tests/unit/open/table.h"

#include <stdlib.h>

#define KRIEGSSPIEL(options)                                                                                 \
    "'options': {'way': 'kriegsspiel'" options "}, 'conditions': {'time': '06:00', 'turn_minutes': 20}, "    \
    "'rules': {'kinds': {'infantry': {'sees': 6, 'identifies': 2}, 'commander': {'sees': 2, 'identifies': "  \
    "1}}, 'kriegsspiel': {'courier': 60, 'march': {'infantry': 30}}}"

#define RED_FORCE                                                                                            \
    "[{'kind': 'commander', 'name': 'General', 'at': [2, 2]}, {'kind': 'infantry', 'name': 'Near', 'at': "   \
    "[12, 2]}, {'kind': 'infantry', 'name': 'Far', 'at': [32, 2]}]"
#define BLUE_FORCE                                                                                           \
    "[{'kind': 'commander', 'name': 'Marshal', 'at': [2, 32]}, {'kind': 'infantry', 'name': 'Guard', 'at': " \
    "[12, 20]}]"

#define SEND "{'verb': 'send'}"
#define ACCEPT_ALL "{'verb': 'accept_all'}"
#define PUBLISH "{'verb': 'publish'}"

static void open_umpired(void) {
    table_open(RED_FORCE, BLUE_FORCE, NULL, "{'umpire': true, " KRIEGSSPIEL("") "}");
}

static void send_all(void) {
    FOR_SEATS (seat, game_seating(table_sitting()->game)) {
        table_do(seat, SEND);
    }
}

static void unseen_act(const char *act) {
    table_do(UMPIRE, act);
    assert_no_frame(RED);
    assert_no_frame(BLUE);
    assert_no_frame(SPECTATORS);
}

static void play_turn(void) {
    send_all();
    unseen_act(ACCEPT_ALL);
    table_do(UMPIRE, PUBLISH);
}

static const json_t *dispatch(Seat viewer, const char *handle) {
    return json_object_get(json_object_get(table_member(viewer, "couriers"), "dispatches"), handle);
}

static void assert_refused(Seat seat, const char *command, const char *words) {
    assert_non_null(strstr(table_refusal(seat, command).text, words));
}

static void what_a_player_writes_reaches_only_the_umpire(void **state) {
    (void)state;
    table_open(RED_FORCE, BLUE_FORCE, NULL, "{'umpire': true, 'players': {'blue': 2}, " KRIEGSSPIEL("") "}");
    const char *const commands[] = {"{'verb': 'order', 'piece': 'p1', 'to': [5, 30], 'text': 'Ride east'}",
                                    "{'verb': 'letter', 'recipient': 'red', 'text': 'Surrender'}",
                                    "{'verb': 'cancel', 'dispatch': 'd2'}"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        table_do(BLUE, commands[i]);
        assert_no_frame(RED);
        assert_no_frame(BLUE + 1);
        assert_no_frame(SPECTATORS);
    }
    assert_string_equal(lookup_text(dispatch(BLUE, "d1"), "text"), "Ride east");
    assert_string_equal(lookup_text(dispatch(UMPIRE, "d1"), "state"), "draft");
    assert_null(dispatch(BLUE, "d2"));
}

static void being_ready_looks_the_same_whatever_was_written(void **state) {
    (void)state;
    char *frames[2];
    for (int writes = 0; writes < 2; writes++) {
        open_umpired();
        if (writes) {
            table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [12, 30]}");
            table_do(RED, "{'verb': 'letter', 'recipient': 'blue', 'text': 'Surrender'}");
        }
        table_do(BLUE, SEND);
        table_do(RED, SEND);
        frames[writes] = text_copy(table_frame(BLUE));
    }
    assert_non_null(strstr(frames[0], "Red is ready."));
    assert_string_equal(frames[0], frames[1]);
    free(frames[0]);
    free(frames[1]);
}

static void an_arrow_and_its_words_are_changed_apart(void **state) {
    (void)state;
    open_umpired();
    assert_refused(RED, "{'verb': 'order', 'piece': 'p2'}", "an arrow or some words");
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'text': 'Hold\\nthe ford'}");
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [12, 9]}");
    assert_string_equal(lookup_text(dispatch(RED, "d1"), "text"), "Hold\nthe ford");
    assert_string_equal(lookup_text(dispatch(RED, "d1"), "note"), "Written 06:00, due 06:10");
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'text': ''}");
    assert_null(json_object_get(dispatch(RED, "d1"), "text"));
    assert_non_null(json_object_get(table_member(RED, "marks"), "d1"));
    assert_null(dispatch(RED, "d2"));
}

static void orders_can_be_taken_back_until_all_are_in(void **state) {
    (void)state;
    open_umpired();
    table_do(RED, SEND);
    assert_refused(RED, "{'verb': 'order', 'piece': 'p2', 'to': [12, 9]}", "Take them back");
    assert_refused(UMPIRE, PUBLISH, "still being written");
    table_do(RED, "{'verb': 'recall'}");
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [12, 9]}");
    table_do(UMPIRE, "{'verb': 'call_in'}");
    assert_told(RED, "An order leaves for Near, due at 06:10.");
    assert_refused(RED, "{'verb': 'recall'}", "couriers have gone");
    assert_non_null(table_member(UMPIRE, "prompt"));
    table_do(UMPIRE, PUBLISH);
    assert_refused(UMPIRE, PUBLISH, "still being written");
    assert_refused(RED, "{'verb': 'send', 'turn': 1}", "another turn");
}

static void a_piece_marches_for_the_time_left_after_its_order_arrives(void **state) {
    (void)state;
    open_umpired();
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'path': [[15, 2], [15, 6], [25, 6]]}");
    table_do(RED, "{'verb': 'order', 'piece': 'p3', 'to': [32, 30]}");
    send_all();
    assert_refused(UMPIRE, "{'verb': 'accept', 'dispatch': 'd2'}", "no arrow to follow");
    unseen_act("{'verb': 'accept', 'dispatch': 'd1'}");
    assert_refused(UMPIRE, "{'verb': 'accept', 'dispatch': 'd1'}", "no arrow to follow");
    assert_piece_at(UMPIRE, "u2", 15, 4);
    assert_piece_at(RED, "p2", 12, 2);
    table_do(UMPIRE, PUBLISH);
    assert_told(BLUE, "Turn 2: 06:20.");
    assert_piece_at(RED, "p2", 15, 4);
    assert_piece_at(RED, "p3", 32, 2);
    play_turn();
    assert_piece_at(RED, "p2", 23, 6);
    assert_piece_at(RED, "p3", 32, 7);
    play_turn();
    assert_piece_at(RED, "p2", 25, 6);
    assert_null(dispatch(RED, "d1"));
    assert_null(dispatch(UMPIRE, "d1"));
}

static void a_later_order_takes_over_when_it_arrives(void **state) {
    (void)state;
    open_umpired();
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [40, 2]}");
    play_turn();
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'text': 'Halt'}"); // 15 inches off by now
    play_turn();
    assert_piece_at(RED, "p2", 24.5, 2);
    play_turn();
    assert_piece_at(RED, "p2", 24.5, 2);
    assert_null(dispatch(UMPIRE, "d1"));
    assert_string_equal(lookup_text(dispatch(UMPIRE, "d2"), "text"), "Halt");
}

static void an_order_is_over_once_a_later_one_is_accepted(void **state) {
    (void)state;
    open_umpired();
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [40, 2]}");
    play_turn();
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [17, 30]}");
    send_all();
    unseen_act("{'verb': 'accept', 'dispatch': 'd2'}");
    assert_refused(UMPIRE, "{'verb': 'accept', 'dispatch': 'd1'}", "no arrow to follow");
    assert_piece_at(UMPIRE, "u2", 17, 4.5);
}

static void a_march_halts_at_a_sighting_and_may_go_on(void **state) {
    (void)state;
    open_umpired();
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [12, 16]}");
    send_all();
    unseen_act("{'verb': 'clock', 'minutes': 60}");
    unseen_act(ACCEPT_ALL);
    unseen_act(ACCEPT_ALL);
    assert_piece_at(UMPIRE, "u2", 12, 14);
    unseen_act("{'verb': 'accept', 'dispatch': 'd1'}");
    table_do(UMPIRE, PUBLISH);
    assert_piece_at(RED, "p2", 12, 16);
    assert_told(RED, "Infantry (Blue) is sighted.");
    assert_told(BLUE, "Turn 2: 07:00.");
    assert_not_told(SPECTATORS, "sighted");
}

static void a_letter_takes_its_time_and_its_fate_is_kept_from_its_writer(void **state) {
    (void)state;
    const char *const acts[] = {"{'verb': 'accept_all'}", "{'verb': 'deliver', 'dispatch': 'd1'}",
                                "{'verb': 'delay', 'dispatch': 'd1'}", "{'verb': 'drop', 'dispatch': 'd1'}"};
    const int arrives_after[] = {2, 1, 3, 0};
    for (int i = 0; i < COUNT_OF(acts); i++) {
        open_umpired();
        table_do(RED, "{'verb': 'letter', 'recipient': 'blue', 'text': 'Surrender'}");
        for (int turn = 1; turn <= 3; turn++) {
            send_all();
            unseen_act(turn == 1 ? acts[i] : ACCEPT_ALL);
            table_do(UMPIRE, PUBLISH);
            assert_int_equal(strstr(table_frame(BLUE), "Surrender") != NULL, turn == arrives_after[i]);
            assert_not_told(RED, "couriers\":{\"dispatches");
            assert_string_equal(lookup_text(dispatch(RED, "d1"), "note"), "Written 06:00");
        }
    }
}

static const char *const MEDDLING[] = {
    "{'verb': 'walk', 'piece': 'u5', 'to': [12, 4]}",
    "{'verb': 'remove', 'piece': 'u3'}",
    "{'verb': 'reveal', 'piece': 'u1'}",
    "{'verb': 'add', 'side': 'blue', 'kind': 'cavalry', 'to': [14, 3]}",
    "{'verb': 'number', 'piece': 'u2', 'label': 'Men', 'number': 3}",
    "{'verb': 'conditions', 'light': 'dusk', 'time': '09:00'}",
    "{'verb': 'report', 'recipient': 'red', 'text': 'You hear guns.'}",
};

static void the_umpire_is_unseen_until_he_publishes_what_he_previewed(void **state) {
    (void)state;
    open_umpired();
    for (int i = 0; i < COUNT_OF(MEDDLING); i++) {
        unseen_act(MEDDLING[i]);
    }
    table_do(RED, "{'verb': 'order', 'piece': 'p3', 'to': [32, 9]}"); // to the piece that is gone
    assert_refused(RED, "{'verb': 'remove', 'piece': 'p2'}", "left to the umpire");
    send_all();
    json_t *preview = table_ask(UMPIRE, "{'ask': 'preview', 'command': " PUBLISH "}");
    table_do(UMPIRE, PUBLISH);
    for (Seat seat = RED; seat <= BLUE; seat++) {
        json_t *frame = json_loads(table_frame(seat), 0, NULL);
        const json_t *foreseen = json_array_get(json_object_get(preview, "sides"), (size_t)seat);
        assert_true(json_equal(json_object_get(foreseen, "events"), json_object_get(frame, "events")));
        assert_true(json_equal(json_object_get(foreseen, "patch"), json_object_get(frame, "patch")));
        json_decref(frame);
    }
    assert_told(RED, "You hear guns.");
    assert_not_told(BLUE, "You hear guns.");
    assert_told(BLUE, "Turn 2: 09:00.");
    assert_null(table_piece(RED, "p3"));
    json_decref(preview);
}

static void what_is_undone_leaves_no_trace(void **state) {
    (void)state;
    char *frames[2][2];
    for (int meddles = 0; meddles < 2; meddles++) {
        open_umpired();
        table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [12, 16]}");
        send_all();
        for (int i = 0; meddles && i < COUNT_OF(MEDDLING); i++) {
            unseen_act(ACCEPT_ALL);
            unseen_act(MEDDLING[i]);
        }
        unseen_act("{'verb': 'undo'}");
        unseen_act("{'verb': 'walk', 'piece': 'u5', 'to': [12, 11]}");
        unseen_act(ACCEPT_ALL);
        table_do(UMPIRE, PUBLISH);
        frames[meddles][RED] = text_copy(table_frame(RED));
        frames[meddles][BLUE] = text_copy(table_frame(BLUE));
    }
    for (Seat seat = RED; seat <= BLUE; seat++) {
        assert_non_null(strstr(frames[0][seat], "is sighted"));
        assert_string_equal(frames[0][seat], frames[1][seat]);
        free(frames[0][seat]);
        free(frames[1][seat]);
    }
}

static ClockOrder commit(Step *step) {
    assert_non_null(step);
    ClockOrder order = step->clock;
    sitting_commit(table_sitting(), step);
    step_free(step);
    return order;
}

static ClockOrder clock_after(Seat seat, const char *text) {
    json_t *command = json_quoted(text);
    Step *step = game_command(table_sitting()->game, seat, command, &(Refusal){0});
    json_decref(command);
    return commit(step);
}

static void a_turn_has_one_deadline_and_nobody_forfeits(void **state) {
    (void)state;
    open_umpired();
    for (int turn = 1; turn <= 4; turn++) {
        assert_int_equal(clock_after(RED, "{'verb': 'order', 'piece': 'p1', 'to': [2, 3]}").change,
                         CLOCK_KEEP);
        assert_int_equal(clock_after(BLUE, SEND).change, CLOCK_KEEP);
        assert_int_equal(clock_after(BLUE, "{'verb': 'recall'}").change, CLOCK_KEEP);
        assert_int_equal(clock_after(UMPIRE, "{'verb': 'deadline', 'extend': 60, 'reason': 'Tea'}").change,
                         CLOCK_EXTEND);
        assert_int_equal(commit(game_time_out(table_sitting()->game, EVERY_SEAT, &(Refusal){0})).change,
                         CLOCK_STOP);
        assert_string_equal(lookup_text(dispatch(RED, phrase("d%d", turn).text), "state"), "sent");
        ClockOrder next = clock_after(UMPIRE, PUBLISH);
        assert_int_equal(next.change, CLOCK_RESTART);
        assert_int_equal(next.seconds, game_pace(table_sitting()->game).seconds);
    }
    table_do(RED, "{'verb': 'propose', 'what': 'pace', 'clock': {'pace': 'live', 'minutes': 9}}");
    assert_int_equal(clock_after(BLUE, "{'verb': 'accept'}").seconds, 9 * 60);
    table_do(RED, "{'verb': 'propose', 'what': 'pause'}");
    assert_int_equal(clock_after(BLUE, "{'verb': 'accept'}").change, CLOCK_PAUSE);
    assert_null(game_time_out(table_sitting()->game, EVERY_SEAT, &(Refusal){0}));
}

static void with_no_umpire_every_arrow_is_accepted(void **state) {
    (void)state;
    table_open(RED_FORCE, BLUE_FORCE, NULL, "{" KRIEGSSPIEL(", 'deployment': true, 'turns': 2") "}");
    assert_refused(RED, SEND, "not begun");
    table_do(RED, "{'verb': 'ready'}");
    table_do(BLUE, "{'verb': 'ready'}");
    table_do(RED, "{'verb': 'order', 'piece': 'p2', 'to': [12, 30]}");
    table_do(RED, "{'verb': 'order', 'piece': 'p1', 'to': [45, 9]}");
    table_do(BLUE, "{'verb': 'roll', 'dice': '2d6'}");
    send_all();
    assert_piece_at(RED, "p2", 12, 7);
    assert_piece_at(RED, "p1", 45, 9); // its kind has no pace
    send_all();
    assert_true(game_is_over(table_sitting()->game));
}

static void an_heir_gets_the_leavers_orders_and_letters(void **state) {
    (void)state;
    table_open(RED_FORCE, BLUE_FORCE, NULL, "{'umpire': true, 'players': {'blue': 2}, " KRIEGSSPIEL("") "}");
    table_do(RED, "{'verb': 'letter', 'recipient': 'blue-2', 'text': 'Surrender'}");
    play_turn();
    table_do(BLUE, SEND);
    table_do(BLUE + 1, "{'verb': 'order', 'piece': 'p2', 'text': 'Stand fast'}");
    table_do(BLUE + 1, "{'verb': 'hand_over', 'heir': 'blue-1'}");
    assert_string_equal(lookup_text(dispatch(BLUE, "d1"), "text"), "Stand fast");
    table_do(BLUE, SEND);
    table_do(RED, SEND);
    table_do(UMPIRE, PUBLISH);
    assert_told(BLUE, "Surrender");
}

static void allies_who_are_apart_must_write(void **state) {
    (void)state;
    table_open(
        RED_FORCE, BLUE_FORCE, "[{'kind': 'infantry', 'at': [7, 32]}]",
        "{'umpire': true, 'each_side': [{}, {'alliance': 'south'}, {'alliance': 'south'}], " KRIEGSSPIEL(
            ", 'shared_sight': false") "}");
    assert_refused(BLUE, "{'verb': 'say', 'to': 'allies', 'text': 'Help'}", "Write them a letter");
    assert_refused(BLUE, "{'verb': 'letter', 'recipient': 'blue', 'text': 'Help'}", "another player");
    for (int i = 0; i < 8; i++) {
        table_do(BLUE, "{'verb': 'letter', 'recipient': 'green', 'text': 'Help'}");
    }
    assert_refused(BLUE, "{'verb': 'letter', 'recipient': 'green', 'text': 'Help'}", "only 8 letters");
    play_turn();
    assert_string_equal(lookup_text(dispatch(GREEN, "d1"), "note"), "Written 06:00, arrived 06:05");
    assert_not_told(RED, "Help");
}

static void the_computer_plays_the_stock_game_to_its_end(void **state) {
    (void)state;
    table_open_resolved(scenario_patched("three-crossings", "{'options': {'turns': 6}}"), 1);
    Sitting *sitting = table_sitting();
    int steps = 0;
    for (; !game_is_over(sitting->game); steps++) {
        Seat seat = sitting_asked(sitting, steps);
        json_t *command = sitting_decide(sitting, seat);
        commit(game_command(sitting->game, seat, command, &(Refusal){0}));
        json_decref(command);
    }
    assert_in_range(steps, 2, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(what_a_player_writes_reaches_only_the_umpire),
        TABLE_TEST(being_ready_looks_the_same_whatever_was_written),
        TABLE_TEST(an_arrow_and_its_words_are_changed_apart),
        TABLE_TEST(orders_can_be_taken_back_until_all_are_in),
        TABLE_TEST(a_piece_marches_for_the_time_left_after_its_order_arrives),
        TABLE_TEST(a_later_order_takes_over_when_it_arrives),
        TABLE_TEST(an_order_is_over_once_a_later_one_is_accepted),
        TABLE_TEST(a_march_halts_at_a_sighting_and_may_go_on),
        TABLE_TEST(a_letter_takes_its_time_and_its_fate_is_kept_from_its_writer),
        TABLE_TEST(the_umpire_is_unseen_until_he_publishes_what_he_previewed),
        TABLE_TEST(what_is_undone_leaves_no_trace),
        TABLE_TEST(a_turn_has_one_deadline_and_nobody_forfeits),
        TABLE_TEST(with_no_umpire_every_arrow_is_accepted),
        TABLE_TEST(an_heir_gets_the_leavers_orders_and_letters),
        TABLE_TEST(allies_who_are_apart_must_write),
        TABLE_TEST(the_computer_plays_the_stock_game_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
