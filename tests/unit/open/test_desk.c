// The umpire's view and acts.
#include "tests/unit/open/table.h"

static void open_umpired(void) {
    table_open("[{'kind': 'infantry', 'name': 'West', 'at': [2, 10]}]",
               "[{'kind': 'infantry', 'name': 'East', 'at': [20, 10], 'private_note': 'Tired'}]", NULL,
               "{'umpire': true, 'terrain': [{'kind': 'wall', 'line': [[0, 20], [24, 20], [48, 20]]}]}");
}

TEST(he_sees_the_truth_with_what_each_side_makes_of_it) {
    open_umpired();
    assert_string_equal(lookup_text(table_piece(UMPIRE, "u2"), "note"), "Tired");
    assert_json(
        json_object_get(table_piece(UMPIRE, "u2"), "beliefs"),
        JSON([ {"label" : "Red", "value" : "Only its kind"}, {"label" : "Blue", "value" : "Its own"} ]));
    const Game *game = table_sitting()->game;
    json_t *truth = game_ruleset(game)->draw_truth(game->now->truth);
    const json_t *east = json_object_get(json_object_get(truth, "pieces"), "u2");
    assert_string_equal(lookup_text(east, "name"), "East");
    assert_null(json_object_get(east, "beliefs"));
    json_decref(truth);
}

TEST(a_false_contact_comes_as_a_real_one_does_and_one_out_of_sight_sends_nothing) {
    open_umpired();
    table_do(UMPIRE, "{'verb': 'add', 'side': 'blue', 'kind': 'cavalry', 'name': 'Horse', 'to': [25, 5]}");
    json_t *real = json_from(table_frame(RED));
    open_umpired();
    table_do(UMPIRE, "{'verb': 'add', 'side': 'blue', 'kind': 'cavalry', 'dummy': true, 'to': [25, 5]}");
    assert_json(real, json_from(table_frame(RED)));
    json_decref(real);
    table_do(UMPIRE, "{'verb': 'add', 'side': 'blue', 'kind': 'cavalry', 'to': [5, 25]}");
    assert_no_frame(RED);
    assert_piece_at(BLUE, "p3", 5, 25);
}

TEST(he_moves_hides_shows_edits_and_removes) {
    open_umpired();
    table_do(UMPIRE, "{'verb': 'hide', 'piece': 'u2'}");
    assert_null(table_piece(RED, "c1"));
    table_do(UMPIRE, "{'verb': 'move', 'piece': 'u2', 'to': [20, 30]}");
    assert_no_frame(RED);
    table_do(UMPIRE, "{'verb': 'reveal', 'piece': 'u2', 'side': 'red'}");
    assert_no_frame(SPECTATORS);
    assert_no_frame(BLUE);
    table_do(UMPIRE, "{'verb': 'edit', 'piece': 'u2', 'name': 'South', 'facing': 90}");
    assert_string_equal(lookup_text(table_piece(RED, "c2"), "name"), "South");
    table_do(UMPIRE, "{'verb': 'release', 'piece': 'u2'}");
    table_do(UMPIRE, "{'verb': 'walk', 'piece': 'u2', 'to': [20, 5]}");
    assert_piece_at(BLUE, "p1", 20, 20.5);
    table_do(UMPIRE, "{'verb': 'remove', 'piece': 'u2'}");
    assert_no_frame(RED);
    assert_string_equal(table_refusal(UMPIRE, "{'verb': 'hide', 'piece': 'u2'}").text,
                        "There is no such piece.");
}

TEST(sight_follows_the_weather_and_a_wall_that_he_knocks_down) {
    open_umpired();
    table_do(UMPIRE, "{'verb': 'conditions', 'weather': 'mist', 'time': '06:30'}");
    assert_null(table_piece(RED, "c1"));
    assert_told(SPECTATORS, "06:30");
    table_do(UMPIRE, "{'verb': 'conditions', 'weather': 'clear'}");
    table_do(UMPIRE, "{'verb': 'move', 'piece': 'u2', 'to': [10, 25]}");
    table_do(UMPIRE, "{'verb': 'door', 'to': [10, 19]}");
    assert_piece_at(RED, "c3", 10, 25);
    assert_told(RED, "A stretch of wall is now down.");
}

static void fill_inputs(json_t *command, const json_t *inputs) {
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        const char *field = lookup_text(input, "field");
        json_t *value =
            lookup_is(input, "kind", "point")    ? JSON([ 5, 5 ])
            : lookup_is(input, "kind", "points") ? JSON([ [ 5, 5 ], [ 9, 5 ], [ 9, 9 ] ])
            : lookup_is(input, "kind", "number") ? JSON(3)
            : lookup_is(input, "kind", "choice")
                ? json_incref(json_object_get(json_array_get(json_object_get(input, "items"), 0), "id"))
                : json_string(text_equal(field, "time")   ? "06:30"
                              : text_equal(field, "dice") ? "d6"
                                                          : "Word");
        if (lookup_is(input, "kind", "points") && lookup_int(input, "max") == 2) {
            json_array_remove(value, 2);
        }
        json_object_set_new(command, field, value);
    }
}

static void assert_each_is_accepted(Seat seat, const char *query, size_t least) {
    open_umpired();
    json_t *answer = table_ask(seat, query);
    json_t *options = json_object_get(answer, "options");
    assert_true(json_array_size(options) >= least);
    for (size_t i = 0; i < json_array_size(options); i++) {
        json_t *command = json_object_get(json_array_get(options, i), "command");
        fill_inputs(command, json_object_get(json_array_get(options, i), "inputs"));
        char *text = json_dumps(command, 0);
        open_umpired();
        table_do(seat, text);
        free(text);
    }
    json_decref(answer);
}

TEST(every_option_that_is_offered_is_accepted) {
    assert_each_is_accepted(UMPIRE, "{'ask': 'options', 'piece': 'u1'}", 12);
    assert_each_is_accepted(RED, "{'ask': 'options', 'piece': 'p1'}", 10);
    assert_each_is_accepted(RED, "{'ask': 'options'}", 14);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(he_sees_the_truth_with_what_each_side_makes_of_it),
        TABLE_TEST(a_false_contact_comes_as_a_real_one_does_and_one_out_of_sight_sends_nothing),
        TABLE_TEST(he_moves_hides_shows_edits_and_removes),
        TABLE_TEST(sight_follows_the_weather_and_a_wall_that_he_knocks_down),
        TABLE_TEST(every_option_that_is_offered_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
