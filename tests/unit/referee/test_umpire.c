// An umpire's act lands on what he was looking at, or not at all.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "tests/support/check.h"
#include "tests/support/sitting.h"

#include <string.h>

#define RULING "{'verb': 'ruling', 'reason': 'Counter 7 hides Kepa'}"
#define QUESTION "{'verb': 'ask_ruling', 'text': 'May I?'}"
#define QUICK "{'umpire': true, 'options': {'quick_start': true}}"

static Sitting sitting;
static Step *last;

static int close_game(void **state) {
    (void)state;
    step_free(last);
    last = NULL;
    sitting_close(&sitting);
    return 0;
}

static void commit(Step *step) {
    assert_non_null(step);
    step_free(last);
    last = step;
    sitting_commit(&sitting, step);
}

static void seat(Seat holder, const char *name) {
    commit(game_seat(sitting.game, holder, &(Player){.name = name}, &(Refusal){0}));
}

static void open_game(const char *stock, const char *patch) {
    json_t *scenario = scenario_patched(stock, patch);
    sitting = sitting_open(scenario, NULL, 1, BOT_RANDOM);
    json_decref(scenario);
    seat(UMPIRE, "Ruth");
}

static int now(void) {
    return game_seq(sitting.game, UMPIRE);
}

// Returns the refusal, if any.
static Refusal give_as_of(Seat holder, int seq, const char *text) {
    Refusal refusal = {0};
    json_t *command = json_quoted(text);
    wire_set_int(command, "seq", seq);
    Step *step = game_command(sitting.game, holder, command, &refusal);
    json_decref(command);
    if (step != NULL) {
        commit(step);
    }
    return refusal;
}

static void give(Seat holder, const char *text) {
    Refusal refusal = give_as_of(holder, game_seq(sitting.game, holder), text);
    assert_string_equal(refusal.message, "");
}

static void assert_stale(int seq, const char *text, const char *words) {
    Refusal refusal = give_as_of(UMPIRE, seq, text);
    assert_non_null(strstr(refusal.message, words));
    assert_string_equal(refusal.code, "stale");
}

static bool told(Seat viewer, const char *words) {
    return last->frames[viewer].text != NULL && strstr(last->frames[viewer].text, words) != NULL;
}

TEST(a_ruling_for_a_withdrawn_question_goes_to_nobody_even_after_a_restart) {
    open_game("tapapa", QUICK);
    give(0, QUESTION);
    int seen = now();
    give(0, "{'verb': 'withdraw_ruling'}");
    give(1, QUESTION);
    Sitting reloaded = sitting_reloaded(&sitting);
    sitting_close(&sitting);
    sitting = reloaded;
    assert_stale(seen, RULING, "Second has asked another");

    seen = now();
    give(0, "{'verb': 'say', 'text': 'Chat overtakes nothing'}");
    assert_null(give_as_of(UMPIRE, seen, RULING).code);
    assert_true(told(1, "hides Kepa") && !told(0, "hides Kepa"));
}

TEST(forced_dice_do_not_fall_on_a_later_roll) {
    const char *force = "{'verb': 'force', 'faces': [6], 'reason': 'Luck'}";
    open_game("tapapa", QUICK);
    int seen = now();
    give(UMPIRE, "{'verb': 'roll', 'count': 1, 'reason': 'His own'}");
    assert_null(give_as_of(UMPIRE, seen, force).code);
    while (sitting.game->now->umpiring.forced.count > 0) {
        Seat asked = sitting_asked(&sitting, 0);
        json_t *command = sitting_decide(&sitting, asked);
        commit(game_command(sitting.game, asked, command, &(Refusal){0}));
        json_decref(command);
    }
    assert_stale(seen, force, "Dice have been rolled");
}

TEST(a_seat_that_has_changed_hands_is_not_taken_from_the_newcomer) {
    open_game("tapapa", QUICK);
    give(UMPIRE, "{'verb': 'hand_over', 'role': 'government', 'to': 'substitute', 'reason': 'Away'}");
    int seen = now();
    seat(1, "Ana");
    assert_stale(seen,
                 "{'verb': 'hand_over', 'role': 'government', 'to': 'computer', 'reason': 'Nobody came'}",
                 "changed hands");
    const char *other = "{'verb': 'hand_over', 'role': 'te-kooti', 'to': 'computer', 'reason': 'Away'}";
    assert_null(give_as_of(UMPIRE, seen, other).code);
}

TEST(a_rewind_overtakes_acts_on_the_table_and_an_offer_of_a_draw) {
    open_game("tapapa", QUICK);
    game_lend_stage(sitting.game, 1, json_string_value(last->state));
    give(0, "{'verb': 'propose', 'what': 'draw'}");
    int seen = now();
    give(UMPIRE, "{'verb': 'rewind', 'revision': 1, 'reason': 'Again'}");
    assert_null(json_object_get(sitting.held[1], "proposal"));
    assert_stale(seen, "{'verb': 'remove_piece', 'piece': 'c1', 'reason': 'Gone'}", "rewound");
    assert_stale(seen, "{'verb': 'verdict', 'winner': 'nobody', 'reason': 'Level'}", "rewound");
}

TEST(a_deadline_meant_for_one_stage_is_not_set_on_the_next) {
    open_game("taranaki", "{'umpire': true}");
    int seen = now();
    commit(game_time_out(sitting.game, EVERY_SEAT, &(Refusal){0}));
    assert_stale(seen, "{'verb': 'deadline', 'extend': 60, 'reason': 'Grace'}", "moved on");
}

TEST(namesakes_are_told_apart) {
    open_game("tapapa", QUICK);
    give(0, "{'verb': 'say', 'text': 'Kia ora'}");
    assert_true(told(1, "First: Kia ora"));
    FOR_HOLDERS (holder, game_seating(sitting.game)) {
        Occupant *occupant = snapshot_change_occupant(sitting.game->now, holder);
        text_format(occupant->name, sizeof occupant->name, "%s", holder == 0 ? "sām" : "Sam");
    }
    give(0, "{'verb': 'say', 'text': 'Kia ora'}");
    assert_true(told(1, "sām (Te Kooti's men): Kia ora"));
    give(UMPIRE, "{'verb': 'say', 'text': 'Kia ora'}");
    assert_true(told(1, "Sam (the umpire): Kia ora"));
    give(1, "{'verb': 'resign'}");
    assert_true(told(SPECTATORS, "Sam (Government forces) resigned"));
}

TEST(a_step_with_no_line_of_its_own_is_listed_by_its_button) {
    open_game("puketutu", "{'umpire': true}");
    give(0, "{'verb': 'auto_deploy'}");
    assert_string_equal(strstr(last->stage, ": "), ": Do it for me");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_ruling_for_a_withdrawn_question_goes_to_nobody_even_after_a_restart,
                                  close_game),
        cmocka_unit_test_teardown(forced_dice_do_not_fall_on_a_later_roll, close_game),
        cmocka_unit_test_teardown(a_seat_that_has_changed_hands_is_not_taken_from_the_newcomer, close_game),
        cmocka_unit_test_teardown(a_rewind_overtakes_acts_on_the_table_and_an_offer_of_a_draw, close_game),
        cmocka_unit_test_teardown(a_deadline_meant_for_one_stage_is_not_set_on_the_next, close_game),
        cmocka_unit_test_teardown(namesakes_are_told_apart, close_game),
        cmocka_unit_test_teardown(a_step_with_no_line_of_its_own_is_listed_by_its_button, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
