// Battles of more than two sides, dice of other sizes, and private notes to the umpire.
#include "tests/unit/referee/fixture.h"

#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/rematch.h"
#include "server/scenarios/players.h"
#include "server/scenarios/scenario.h"

#define RESIGN "{'verb': 'resign'}"

enum { ALPHA, BRAVO, CHARLIE, DELTA };

// Each side has two pieces, out of the others' sight. A side's letter in `alliances` names its alliance, if
// it is not a full stop.
static json_t *file_for(const char *alliances) {
    json_t *file = json_quoted("{'format': 1, 'name': 'melee', 'ruleset': 'open', 'title': 'Melee',"
                               " 'table': {'width': 480, 'depth': 12}, 'options': {'deployment': false}}");
    for (int i = 0; alliances[i] != '\0'; i++) {
        json_t *side = json_quoted(
            phrase("{'role': '%c', 'name': 'Side %c', 'pieces': [{'kind': 'infantry', 'at': [%d, 3]},"
                   " {'kind': 'infantry', 'at': [%d, 9]}]}",
                   'a' + i, 'A' + i, 5 + 50 * i, 5 + 50 * i)
                .text);
        wire_set_text(side, "alliance", alliances[i] != '.' ? phrase("League %c", alliances[i]).text : NULL);
        json_array_append_new(wire_list(file, "sides"), side);
    }
    return file;
}

static json_t *resolve(const char *alliances, const char *players, Refusal *refusal) {
    json_t *file = file_for(alliances);
    json_t *resolved = scenario_resolve(file, NULL, refusal);
    json_t *sizes = json_quoted(players);
    if (resolved != NULL) {
        scenario_set_players(resolved, field_root(sizes, refusal));
    }
    json_decref(sizes);
    json_decref(file);
    return resolved;
}

static void open_sides(const char *alliances, const char *players, bool umpired) {
    close_game(NULL);
    Refusal refusal = {0};
    json_t *scenario = resolve(alliances, players, &refusal);
    assert_string_equal(refusal.message, "");
    wire_set_flag(scenario, "umpire", umpired);
    sitting = sitting_open(scenario, NULL, 1, BOT_RANDOM);
    json_decref(scenario);
}

static void assert_unplayable(const char *alliances, const char *players, const char *words) {
    Refusal refusal = {0};
    json_decref(resolve(alliances, players, &refusal));
    if (strstr(refusal.message, words) == NULL) {
        fail_msg("\"%s\" does not say \"%s\".", refusal.message, words);
    }
}

static bool is_out(const char *role) {
    return lookup_flag(json_object_get(part(SPECTATORS, "sides"), role), "out");
}

static const json_t *outcome(void) {
    return part(SPECTATORS, "outcome");
}

TEST(there_are_at_most_eight_sides_and_sixteen_seats_and_somebody_to_fight) {
    assert_unplayable(".........", NULL, "2 to 8");
    assert_unplayable("XXX", NULL, "leaves nobody to fight");
    assert_unplayable("........", "{'a': 2, 'i': 2}", "\"i\"");
    open_sides("XY......", "{'a': 2, 'b': 2, 'c': 2, 'd': 2, 'e': 2, 'f': 2, 'g': 2, 'h': 2}", false);
    assert_string_equal(game_role(sitting.game, SEATS_MAX - 1), "h-2");
    assert_json(json_object_get(part(SPECTATORS, "sides"), "b"),
                JSON({"name" : "Side B", "alliance" : "League Y", "index" : 1, "seats" : [ "b-1", "b-2" ]}));
}

TEST(a_side_that_resigns_is_out_and_the_rest_play_on_through_a_restart) {
    open_sides("...", NULL, false);
    assert_int_equal(asked(), ALPHA);
    give(ALPHA, RESIGN);
    assert_true(was_told(SPECTATORS, "is out of the game") && is_out("a") && !is_out("b"));
    restart();
    assert_int_equal(asked(), BRAVO);
    assert_refused(ALPHA, "{'verb': 'roll', 'dice': 'd6'}", "out of the game");
    assert_refused(ALPHA, proposal("draw").text, "out of the game");
    give(ALPHA, "{'verb': 'say', 'text': 'Good luck'}");
    give(CHARLIE, RESIGN);
    assert_string_equal(lookup_text(outcome(), "winner"), "b");
    assert_null(json_object_get(outcome(), "winners"));
}

TEST(an_alliance_wins_as_one_without_an_ally_that_gave_up) {
    open_sides("XXX.", NULL, false);
    give(BRAVO, RESIGN);
    give(DELTA, RESIGN);
    assert_json(json_object_get(outcome(), "winners"), JSON([ "a", "c" ]));
    assert_non_null(strstr(lookup_text(outcome(), "text"), "Victory to Side A and Side C: "));
}

TEST(the_computer_is_not_left_to_play_itself_and_its_pauses_tell_nobody_what_another_saw) {
    open_sides("...", NULL, false);
    snapshot_change_occupant(sitting.game->now, CHARLIE)->computer = true;
    assert_false(game_step_was_watched(sitting.game, &(Step){.frames[BRAVO].text = "seen by him alone"}));
    snapshot_change_occupant(sitting.game->now, BRAVO)->computer = true;
    give(ALPHA, RESIGN);
    assert_string_equal(lookup_text(outcome(), "reason"), "resigned");
    assert_null(json_object_get(outcome(), "winner"));
}

TEST(a_side_that_keeps_running_out_of_time_forfeits_alone) {
    open_sides("...", NULL, false);
    for (int i = 0; i < FORFEIT_AT; i++) {
        assert_false(is_out("a"));
        time_out(EVERY_SEAT);
        give(BRAVO, "{'verb': 'end_turn'}");
        give(CHARLIE, "{'verb': 'end_turn'}");
    }
    assert_true(is_out("a") && outcome() == NULL);
    assert_int_equal(clock_running(sitting.game->now), seats_only(BRAVO));
}

TEST(a_draw_needs_those_who_play_on_and_a_rematch_needs_everybody) {
    open_sides("....", NULL, false);
    give(DELTA, RESIGN);
    give(ALPHA, proposal("draw").text);
    assert_json(json_object_get(part(BRAVO, "proposal"), "awaited"), JSON([ "b", "c" ]));
    give(BRAVO, ACCEPT);
    assert_null(outcome());
    give(CHARLIE, ACCEPT);
    assert_string_equal(lookup_text(outcome(), "reason"), "agreed");
    give(DELTA, proposal("rematch").text);
    for (Seat seat = ALPHA; seat <= CHARLIE; seat++) {
        assert_false(game_rematch_is_agreed(sitting.game));
        give(seat, ACCEPT);
    }
    assert_true(game_rematch_is_agreed(sitting.game));
    RematchPlan plan = rematch_plan(sitting.game);
    assert_true(plan.seats[ALPHA] == BRAVO && plan.seats[DELTA] == ALPHA);
    json_decref(plan.scenario);
}

TEST(a_take_back_brings_no_side_back) {
    open_sides("...", NULL, false);
    give(ALPHA, "{'verb': 'end_turn'}");
    give(BRAVO, RESIGN);
    give(ALPHA, proposal("take_back").text);
    give(CHARLIE, ACCEPT);
    assert_int_equal(asked(), ALPHA);
    give(ALPHA, "{'verb': 'end_turn'}");
    assert_int_equal(asked(), CHARLIE);
}

TEST(what_is_said_to_allies_reaches_them_alone) {
    open_sides("X.X.", NULL, false);
    give(ALPHA, "{'verb': 'say', 'to': 'allies', 'text': 'At dawn'}");
    assert_int_equal(recipients(), seats_only(ALPHA) | seats_only(CHARLIE));
    assert_true(was_told(CHARLIE, "(to the allies): At dawn"));
    assert_refused(BRAVO, "{'verb': 'say', 'to': 'allies', 'text': 'Anybody?'}", "all or side");
}

TEST(the_umpires_verdict_is_for_an_alliance_that_is_still_in_the_game) {
    open_sides("X.X.", NULL, true);
    Refusal refusal = {0};
    commit(game_seat(sitting.game, UMPIRE, &(Player){.name = "Ruth"}, &refusal), &refusal);
    give(BRAVO, "{'verb': 'ask_ruling', 'text': 'May I?'}");
    give(BRAVO, RESIGN);
    assert_int_equal(asked(), ALPHA);
    assert_refused(UMPIRE, "{'verb': 'verdict', 'winner': 'b', 'reason': 'Late'}", "out of the game");
    assert_refused(UMPIRE, "{'verb': 'hand_over', 'role': 'b', 'to': 'computer', 'reason': 'Late'}",
                   "out of the game");
    give(UMPIRE, "{'verb': 'verdict', 'winner': 'c', 'reason': 'Late'}");
    assert_json(json_object_get(outcome(), "winners"), JSON([ "a", "c" ]));
}

static json_t *last_entry(void) {
    return json_from(last->entry);
}

TEST(an_entry_has_the_sides_of_its_dice_and_a_forced_die_shows_no_more_than_it_has) {
    open_sides("..", NULL, true);
    give(UMPIRE, "{'verb': 'force', 'faces': [17, 17]}");
    give(ALPHA, "{'verb': 'roll', 'dice': 'd6+d20'}");
    json_t *entry = last_entry();
    assert_json(json_object_get(entry, "dice"), JSON([ 6, 17 ]));
    assert_json(json_object_get(entry, "sides"), JSON([ 6, 20 ]));
    json_decref(entry);
    give(UMPIRE, "{'verb': 'roll', 'count': 2}");
    assert_null(strstr(last->entry, "\"sides\""));
    open_scenario("tapapa", "{'umpire': true}");
    assert_refused(UMPIRE, "{'verb': 'force', 'faces': [7]}", "1 to 6");
}

TEST(a_reason_is_needed_only_for_what_somebody_is_told) {
    open_scenario("tapapa", "{'umpire': true}");
    give(UMPIRE, "{'verb': 'force', 'faces': [6]}");
    assert_int_equal(recipients(), seats_only(UMPIRE));
    assert_false(was_told(UMPIRE, "steps in"));
    assert_refused(UMPIRE, "{'verb': 'roll', 'count': 1, 'audience': ['government']}", "reason");
    assert_refused(UMPIRE, "{'verb': 'pause'}", "reason");
    assert_refused(UMPIRE, "{'verb': 'reply', 'role': 'government'}", "reason");
}

TEST(a_note_and_its_reply_reach_nobody_else_and_stop_no_clock) {
    open_scenario("tapapa", "{'umpire': true, 'players': {'government': 2}}");
    Seat writer = seating_find(game_scenario(sitting.game), "government-2");
    Seats running = clock_running(sitting.game->now);
    const char *const commands[] = {
        "{'verb': 'tell_umpire', 'text': 'Is the ford deep?'}",
        "{'verb': 'reply', 'role': 'government-2', 'reason': 'Is the ford deep? No'}"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        give(i == 0 ? writer : UMPIRE, commands[i]);
        assert_int_equal(recipients(), seats_only(writer) | seats_only(UMPIRE));
        assert_true(was_told(writer, "ford deep") && was_told(UMPIRE, "ford deep"));
        assert_int_equal(last->clock.change, CLOCK_KEEP);
        assert_int_equal(clock_running(sitting.game->now), running);
    }
    assert_refused(SPECTATORS, commands[0], "watching");
    open_scenario("tapapa", NULL);
    assert_refused(0, commands[0], "no umpire");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_at_most_eight_sides_and_sixteen_seats_and_somebody_to_fight),
        cmocka_unit_test(a_side_that_resigns_is_out_and_the_rest_play_on_through_a_restart),
        cmocka_unit_test(an_alliance_wins_as_one_without_an_ally_that_gave_up),
        cmocka_unit_test(the_computer_is_not_left_to_play_itself_and_its_pauses_tell_nobody_what_another_saw),
        cmocka_unit_test(a_side_that_keeps_running_out_of_time_forfeits_alone),
        cmocka_unit_test(a_draw_needs_those_who_play_on_and_a_rematch_needs_everybody),
        cmocka_unit_test(a_take_back_brings_no_side_back),
        cmocka_unit_test(what_is_said_to_allies_reaches_them_alone),
        cmocka_unit_test(the_umpires_verdict_is_for_an_alliance_that_is_still_in_the_game),
        cmocka_unit_test(an_entry_has_the_sides_of_its_dice_and_a_forced_die_shows_no_more_than_it_has),
        cmocka_unit_test(a_reason_is_needed_only_for_what_somebody_is_told),
        cmocka_unit_test(a_note_and_its_reply_reach_nobody_else_and_stop_no_clock),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
