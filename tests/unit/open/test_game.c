// Deployment, turns, teams, dice, measuring and the end of a game.
#include "tests/unit/open/table.h"

static const char *const WEST =
    "[{'kind': 'infantry', 'name': 'West', 'at': [2, 10]}, {'kind': 'scouts', 'name': 'Late'}]";
static const char *const EAST = "[{'kind': 'infantry', 'name': 'East', 'at': [20, 10]}]";
static const char *const FAR = "[{'kind': 'infantry', 'name': 'Far', 'at': [47, 35]}]";

#define assert_refused(seat, command, message) assert_string_equal(table_refusal(seat, command).text, message)

TEST(nothing_is_spotted_until_every_side_has_deployed) {
    table_open(WEST, EAST, NULL,
               "{'options': {'deployment': true}, 'each_side': [{'zones': [{'outline': [[0, 0], [9, 0], [9, "
               "36], [0, 36]]}]}]}");
    assert_refused(RED, "{'verb': 'place', 'piece': 'p1', 'to': [10, 10]}",
                   "That is outside your side's zones.");
    assert_refused(RED, "{'verb': 'move', 'piece': 'p1', 'to': [8, 10]}", "Play has not begun.");
    assert_refused(BLUE, "{'verb': 'place', 'piece': 'p1', 'to': [10, 10]}", "That piece has its place.");
    table_do(RED, "{'verb': 'place', 'piece': 'p1', 'to': [8, 10]}");
    assert_no_frame(BLUE);
    table_do(RED, "{'verb': 'ready'}");
    assert_int_equal(table_count(RED, "pieces"), 1);
    table_do(BLUE, "{'verb': 'ready'}");
    assert_piece_at(BLUE, "c1", 8, 10);
    table_do(RED, "{'verb': 'place', 'piece': 'p2', 'to': [8, 12]}");
    assert_piece_at(BLUE, "c2", 8, 12);
    assert_refused(RED, "{'verb': 'place', 'piece': 'p2', 'to': [8, 13]}", "That piece has its place.");
}

TEST(sides_take_turns_while_the_clock_and_the_weather_move_on_to_the_last) {
    table_open(
        WEST, EAST, NULL,
        "{'options': {'play': 'turns', 'turns': 2}, 'conditions': {'time': '23:45', 'turn_minutes': 30, "
        "'changes': [{'turn': 2, 'light': 'night'}]}}");
    assert_refused(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [21, 10]}", "It is not your turn.");
    table_do(BLUE, "{'verb': 'roll', 'dice': 'd6'}");
    table_do(RED, "{'verb': 'end_turn'}");
    table_do(BLUE, "{'verb': 'end_turn'}");
    assert_json(table_member(SPECTATORS, "status"), JSON([
                    {"label" : "Turn", "value" : "2 of 2"}, {"label" : "Time", "value" : "Day 2, 00:15"},
                    {"label" : "Light", "value" : "Night"}, {"label" : "Weather", "value" : "Clear"}
                ]));
    assert_null(table_piece(RED, "c1"));
    table_do(RED, "{'verb': 'end_turn'}");
    table_do(BLUE, "{'verb': 'end_turn'}");
    assert_string_equal(lookup_text(table_member(RED, "outcome"), "reason"), "time");
}

TEST(a_revealed_piece_is_everybody_s_and_a_loss_is_told_only_to_those_who_see_it) {
    table_open(WEST, EAST, FAR, NULL);
    table_do(GREEN, "{'verb': 'reveal', 'piece': 'p1'}");
    assert_string_equal(lookup_text(table_piece(SPECTATORS, "c1"), "name"), "Far");
    assert_told(RED, "Far (Green) is revealed.");
    table_do(GREEN, "{'verb': 'conceal', 'piece': 'p1'}");
    assert_int_equal(table_count(SPECTATORS, "pieces"), 0);
    table_do(RED, "{'verb': 'remove', 'piece': 'p1'}");
    assert_told(BLUE, "Infantry (Red) is removed.");
    assert_no_frame(GREEN);
    const Game *game = table_sitting()->game;
    int losses[BATTLE_UNITS_MAX] = {0};
    game_ruleset(game)->count_losses(game->now->truth, RED, losses);
    assert_memory_equal(losses, ((int[]){1, 0}), 2 * sizeof(int));
}

TEST(the_game_ends_when_every_side_still_in_it_names_the_same_result) {
    table_open(WEST, EAST, FAR, NULL);
    table_do(RED, "{'verb': 'finish', 'winner': 'red'}");
    table_do(BLUE, "{'verb': 'finish', 'winner': 'draw'}");
    table_do(GREEN, "{'verb': 'resign'}");
    assert_null(table_member(RED, "outcome"));
    table_do(BLUE, "{'verb': 'finish', 'winner': 'red'}");
    assert_json(
        table_member(SPECTATORS, "outcome"),
        JSON({"text" : "The sides agree on a victory for Red.", "reason" : "agreed", "winner" : "red"}));
}

TEST(a_result_that_only_a_leaver_was_against_is_agreed) {
    table_open(WEST, EAST, FAR, NULL);
    table_do(RED, "{'verb': 'finish', 'winner': 'blue'}");
    table_do(BLUE, "{'verb': 'finish', 'winner': 'blue'}");
    table_do(GREEN, "{'verb': 'resign'}");
    assert_string_equal(lookup_text(table_member(RED, "outcome"), "winner"), "blue");
}

TEST(team_mates_order_their_own_units_and_an_heir_takes_over) {
    table_open(WEST, EAST, NULL, "{'players': {'red': 2}}");
    assert_refused(1, "{'verb': 'move', 'piece': 'p1', 'to': [3, 10]}", "That piece is not yours to order.");
    assert_string_equal(lookup_text(table_piece(1, "p1"), "commander"), "red-1");
    assert_null(json_object_get(table_piece(2, "c1"), "commander"));
    table_do(1, "{'verb': 'end_turn'}");
    table_do(0, "{'verb': 'hand_over', 'heir': 'red-2'}");
    table_do(1, "{'verb': 'move', 'piece': 'p1', 'to': [3, 10]}");
    assert_piece_at(2, "c1", 3, 10);
}

TEST(a_take_back_restores_what_was_seen) {
    table_open(WEST, EAST, NULL, NULL);
    table_do(RED, "{'verb': 'marker', 'kind': 'smoke', 'to': [10, 10]}");
    table_do(RED, "{'verb': 'propose', 'what': 'take_back'}");
    table_do(BLUE, "{'verb': 'accept'}");
    assert_piece_at(RED, "c1", 20, 10);
    assert_null(table_piece(RED, "p3"));
}

TEST(a_secret_roll_is_told_to_its_side_alone) {
    table_open(WEST, EAST, NULL, "{'umpire': true}");
    table_do(RED, "{'verb': 'roll', 'dice': 'd100', 'secret': true, 'text': 'nerve'}");
    assert_told(RED, "Red rolls d100 in secret for nerve: ");
    assert_told(UMPIRE, "in secret");
    assert_no_frame(BLUE);
    assert_no_frame(SPECTATORS);
    table_do(RED, "{'verb': 'roll', 'dice': '4d6kh3'}");
    assert_told(SPECTATORS, "4d6, keeping the highest 3");
    assert_refused(RED, "{'verb': 'roll', 'dice': 'two dice'}",
                   "Write the dice as in 2d6+1, d100 or 4d6kh3.");
}

TEST(markers_have_a_limit_for_each_side_and_their_places_are_used_again) {
    table_open(WEST, EAST, NULL, NULL);
    for (int i = 0; i < 32; i++) {
        table_do(RED, "{'verb': 'marker', 'kind': 'marker', 'to': [1, 35], 'secret': true, 'text': 'Mine'}");
        assert_no_frame(SPECTATORS);
    }
    assert_refused(RED, "{'verb': 'marker', 'kind': 'marker', 'to': [1, 35]}",
                   "Your side has 32 markers down. Remove one first.");
    table_do(BLUE, "{'verb': 'marker', 'kind': 'marker', 'to': [1, 30]}");
    table_do(RED, "{'verb': 'remove', 'piece': 'p3'}");
    table_do(RED, "{'verb': 'marker', 'kind': 'marker', 'to': [1, 33]}");
    assert_piece_at(RED, "p35", 1, 33);
}

TEST(the_ruler_uses_the_scale_and_a_template_lists_only_what_is_known) {
    table_open(WEST, "[{'kind': 'infantry', 'at': [5, 10], 'hidden': true}]", NULL,
               "{'scale': {'length': 25, 'unit': 'm'}, 'grid': {'kind': 'square', 'size': 2, 'snap': true}}");
    json_t *answer = table_ask(RED, "{'ask': 'measure', 'from': [1, 1], 'to': [4, 5]}");
    assert_string_equal(lookup_text(answer, "text"), "125 m (2 squares)");
    json_decref(answer);
    answer = table_ask(RED, "{'ask': 'measure', 'from': [0, 10], 'to': [1, 10], 'template': 'cone'}");
    assert_json(json_object_get(answer, "facts"), JSON({"pieces" : ["p1"]}));
    json_decref(answer);
    table_do(RED, "{'verb': 'template', 'template': 'small_blast', 'to': [5, 5]}");
    assert_told(SPECTATORS, "\"disc\":{\"at\":[1270,1270],\"radius\":381}");
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [2.2, 20.4]}");
    assert_piece_at(RED, "p1", 3, 21);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(nothing_is_spotted_until_every_side_has_deployed),
        TABLE_TEST(sides_take_turns_while_the_clock_and_the_weather_move_on_to_the_last),
        TABLE_TEST(a_revealed_piece_is_everybody_s_and_a_loss_is_told_only_to_those_who_see_it),
        TABLE_TEST(the_game_ends_when_every_side_still_in_it_names_the_same_result),
        TABLE_TEST(a_result_that_only_a_leaver_was_against_is_agreed),
        TABLE_TEST(team_mates_order_their_own_units_and_an_heir_takes_over),
        TABLE_TEST(a_take_back_restores_what_was_seen),
        TABLE_TEST(a_secret_roll_is_told_to_its_side_alone),
        TABLE_TEST(markers_have_a_limit_for_each_side_and_their_places_are_used_again),
        TABLE_TEST(the_ruler_uses_the_scale_and_a_template_lists_only_what_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
