// docs/rules/open-reference.md#spotting
#include "tests/unit/open/table.h"

static const char *const WATCHER = "[{'kind': 'infantry', 'name': 'Watch', 'at': [2, 10]}]";

// What Red makes of one blue piece: 0 if it is unseen, 1 for its kind, 2 for its name.
static int sighting(const char *kind, double x, const char *patch) {
    table_open(WATCHER, phrase("[{'kind': '%s', 'name': 'Foe', 'at': [%g, 10]}]", kind, x).text, NULL, patch);
    const json_t *seen = table_piece(RED, "c1");
    return seen == NULL ? 0 : lookup_is(seen, "name", "Foe") ? 2 : 1;
}

TEST(the_ranges_are_those_of_the_table_to_the_tenth_of_an_inch) {
    assert_int_equal(sighting("infantry", 12, NULL), 2);
    assert_int_equal(sighting("infantry", 12.1, NULL), 1);
    assert_int_equal(sighting("infantry", 32, NULL), 1);
    assert_int_equal(sighting("infantry", 32.1, NULL), 0);
    assert_int_equal(sighting("scouts", 20, NULL), 1);
    assert_int_equal(sighting("scouts", 20.1, NULL), 0);
    assert_int_equal(sighting("infantry", 42, "{'rules': {'kinds': {'infantry': {'sees': 40}}}}"), 1);
}

TEST(light_weather_and_cover_multiply) {
    const char *dusk_in_woods = "{'conditions': {'light': 'dusk'}, 'terrain': [{'kind': 'woods', 'outline': "
                                "[[3.2, 5], [20, 5], [20, 15], [3.2, 15]]}]}";
    assert_int_equal(sighting("artillery", 6.5, dusk_in_woods), 1);
    assert_int_equal(sighting("artillery", 6.6, dusk_in_woods), 0);
    assert_int_equal(sighting("infantry", 5, "{'conditions': {'light': 'night', 'weather': 'mist'}}"), 1);
    assert_int_equal(sighting("infantry", 5.1, "{'conditions': {'light': 'night', 'weather': 'mist'}}"), 0);
}

static Phrase across(const char *kind, const char *more) {
    return phrase("{'terrain': [{'kind': '%s', %s}%s]}", kind,
                  text_equal(kind, "woods") ? "'outline': [[6, 5], [8, 5], [8, 15], [6, 15]]"
                                            : "'line': [[6, 5], [6, 15]]",
                  more);
}

TEST(high_ground_sees_farther_and_over_what_is_low_but_never_over_a_wall) {
    const char *hill = ", {'kind': 'hill', 'outline': [[0, 8], [4, 8], [4, 12], [0, 12]]}";
    assert_int_equal(sighting("infantry", 20, across("hedge", "").text), 0);
    assert_int_equal(sighting("infantry", 47, across("hedge", hill).text), 1);
    assert_int_equal(sighting("infantry", 20, across("woods", hill).text), 0);
    assert_int_equal(sighting("infantry", 20, across("wall", hill).text), 0);
    assert_int_equal(sighting("infantry", 20, across("window", "").text), 1);
}

TEST(a_far_sighting_has_only_the_kind_and_a_near_one_nothing_private) {
    table_open(
        WATCHER,
        "[{'kind': 'infantry', 'name': 'Guard', 'label': 'G', 'symbol': 'lion', 'base': [2, 1], 'facing': "
        "90, "
        "'at': [20, 10], 'note': 'Red coats', 'private_note': 'No powder', 'numbers': [{'label': 'Men', "
        "'value': 9}, {'label': 'Nerve', 'value': 1, 'private': true}]}]",
        NULL, NULL);
    assert_json(table_piece(RED, "c1"), JSON({
                    "kind" : "figure",
                    "type" : "infantry",
                    "name" : "Infantry",
                    "symbol" : "infantry",
                    "at" : [ 5080, 2540 ],
                    "size" : 254,
                    "side" : "blue",
                    "tags" : ["unidentified"]
                }));
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'path': [[11, 10], [2, 10]]}");
    assert_told(RED, "Guard (Blue) is identified.");
    assert_json(table_piece(RED, "c1"), JSON({
                    "kind" : "stand",
                    "type" : "infantry",
                    "name" : "Guard",
                    "symbol" : "lion",
                    "label" : "G",
                    "at" : [ 5080, 2540 ],
                    "size" : 508,
                    "depth" : 254,
                    "facing" : 90,
                    "side" : "blue",
                    "description" : "Red coats",
                    "numbers" : [ {"label" : "Men", "value" : 9} ]
                }));
    assert_int_equal(table_count(SPECTATORS, "pieces"), 0);
    table_do(BLUE, "{'verb': 'number', 'piece': 'p1', 'label': 'Nerve', 'number': 0}");
    assert_no_frame(RED);
    table_do(BLUE, "{'verb': 'edit', 'piece': 'p1', 'private_note': 'Some powder'}");
    assert_no_frame(RED);
    table_do(BLUE, "{'verb': 'number', 'piece': 'p1', 'label': 'Men', 'number': 8}");
    assert_told(RED, "\"value\":8");
}

TEST(a_move_stops_where_it_first_sights_an_enemy_and_its_preview_says_nothing) {
    table_open(WATCHER, "[{'kind': 'infantry', 'at': [40, 10]}]", NULL, NULL);
    json_t *preview =
        table_ask(RED, "{'ask': 'preview', 'command': {'verb': 'move', 'piece': 'p1', 'to': [22, 10]}}");
    assert_string_equal(lookup_text(preview, "text"), "20 in");
    json_decref(preview);
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [22, 10]}");
    assert_piece_at(RED, "p1", 10, 10);
    assert_told(RED, "halts on sighting the enemy");
    assert_told(BLUE, "Infantry (Red) is sighted.");
    assert_not_told(BLUE, "\"from\"");
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [47, 10]}");
    assert_piece_at(RED, "p1", 39, 10);
    assert_told(RED, "halts on meeting the enemy");
}

TEST(a_hidden_piece_is_found_only_by_touch_until_it_moves) {
    table_open(WATCHER, "[{'kind': 'infantry', 'name': 'Foe', 'at': [10, 10], 'hidden': true}]", NULL, NULL);
    assert_int_equal(table_count(RED, "pieces"), 1);
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [20, 10]}");
    assert_piece_at(RED, "p1", 8.5, 10);
    assert_string_equal(lookup_text(table_piece(RED, "c1"), "name"), "Foe");
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [2, 10]}");
    assert_null(table_piece(RED, "c1"));
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [11, 10]}");
    assert_piece_at(RED, "c2", 11, 10);
}

TEST(only_the_stretch_in_sight_is_shown_and_it_leaves_a_mark_that_fades) {
    table_open(WATCHER, "[{'kind': 'infantry', 'dummy': true, 'at': [20, 30]}]", NULL,
               "{'terrain': [{'kind': 'wall', 'line': [[11, 0], [11, 9.1]]}, {'kind': 'wall', 'line': [[11, "
               "10.9], [11, 36]]}]}");
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [20, 20]}");
    assert_no_frame(RED);
    assert_no_frame(SPECTATORS);
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [20, 2]}");
    assert_told(RED, "\"from\":[5080,2921],\"to\":[5080,2159]");
    assert_int_equal(table_count(RED, "pieces"), 1);
    assert_int_equal(table_count(BLUE, "pieces"), 1);
    for (int turn = 1; turn <= 4; turn++) {
        assert_json(
            table_member(RED, "marks"), JSON({
                "c1" :
                    {"kind" : "contact", "at" : [ 5080, 2159 ], "side" : "blue", "label" : "Infantry, turn 1"}
            }));
        table_do(RED, "{'verb': 'end_turn'}");
        table_do(BLUE, "{'verb': 'end_turn'}");
    }
    assert_int_equal(table_count(RED, "marks"), 0);
}

TEST(a_dummy_is_like_its_kind_until_it_is_identified) {
    table_open(WATCHER, "[{'kind': 'cavalry', 'at': [30, 10]}]", NULL, NULL);
    json_t *real = json_deep_copy(table_member(RED, "pieces"));
    table_open(WATCHER, "[{'kind': 'cavalry', 'dummy': true, 'at': [30, 10]}]", NULL, NULL);
    assert_json(table_member(RED, "pieces"), real);
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [20, 10]}");
    assert_true(lookup_holds(table_piece(RED, "c1"), "tags", "dummy"));
}

TEST(a_blind_sees_for_what_it_holds_and_hides_that_from_afar) {
    table_open(
        WATCHER,
        "[{'kind': 'blind', 'name': 'B', 'at': [30, 10]}, {'kind': 'scouts', 'name': 'Foe', 'in': 'B'}]",
        NULL, NULL);
    assert_string_equal(lookup_text(table_piece(RED, "c1"), "name"), "Blind");
    assert_int_equal(table_count(RED, "panels"), 0);
    assert_non_null(table_piece(BLUE, "c1"));
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [12, 10]}");
    assert_told(RED, "Foe (Blue) is in the blind.");
    assert_string_equal(lookup_text(json_object_get(table_member(RED, "panels"), "c2"), "piece"), "c1");
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [40, 10]}");
    assert_int_equal(table_count(RED, "panels"), 0);
    table_do(BLUE, "{'verb': 'unpack', 'piece': 'p1'}");
    assert_no_frame(RED);
    assert_non_null(table_piece(BLUE, "p2"));
    table_do(BLUE, "{'verb': 'pack', 'piece': 'p2', 'target': 'p1'}");
    assert_null(table_piece(BLUE, "p2"));
}

TEST(a_piece_that_leaves_a_known_blind_for_cover_is_last_seen_where_the_blind_is) {
    table_open(WATCHER, "[{'kind': 'blind', 'name': 'B', 'at': [8, 10]}, {'kind': 'scouts', 'in': 'B'}]",
               NULL, "{'umpire': true}");
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [12, 10]}");
    table_do(UMPIRE, "{'verb': 'move', 'piece': 'u3', 'to': [47, 35]}");
    assert_json(
        table_member(RED, "marks"),
        json_quoted(
            "{'c2': {'kind': 'contact', 'at': [3048, 2540], 'side': 'blue', 'label': 'Scouts, turn 1'}}"));
}

TEST(smoke_blocks_sight_through_it_until_it_is_removed) {
    table_open(WATCHER, "[{'kind': 'infantry', 'at': [20, 10]}]", NULL, NULL);
    table_do(BLUE, "{'verb': 'marker', 'kind': 'smoke', 'to': [10, 10]}");
    assert_null(table_piece(RED, "c1"));
    assert_piece_at(SPECTATORS, "c1", 10, 10);
    table_do(BLUE, "{'verb': 'remove', 'piece': 'p2'}");
    assert_piece_at(RED, "c3", 20, 10);
    assert_int_equal(table_count(SPECTATORS, "pieces"), 0);
}

static bool believes_open(Seat viewer) {
    return lookup_holds(json_object_get(table_member(viewer, "terrain"), "w2"), "tags", "open");
}

TEST(a_door_stops_moves_and_sight_and_only_those_who_see_it_know_how_it_stands) {
    table_open(WATCHER, "[{'kind': 'infantry', 'at': [47, 10]}]", NULL,
               "{'terrain': [{'kind': 'wall', 'line': [[6, 0], [6, 9]]}, {'kind': 'door', 'line': [[6, 9], "
               "[6, 11]]}]}");
    assert_string_equal(table_refusal(RED, "{'verb': 'door', 'piece': 'p1', 'terrain': 'w2'}").text,
                        "That is not a door within its reach.");
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [9, 10]}");
    assert_piece_at(RED, "p1", 5.5, 10);
    table_do(RED, "{'verb': 'door', 'piece': 'p1', 'terrain': 'w2'}");
    assert_no_frame(BLUE);
    assert_true(believes_open(RED));
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [30, 10]}");
    assert_piece_at(BLUE, "p1", 35.5, 10);
    assert_true(believes_open(BLUE));
    assert_false(believes_open(SPECTATORS));
}

TEST(a_narrow_arc_sees_only_ahead) {
    assert_int_equal(sighting("infantry", 20, "{'rules': {'kinds': {'infantry': {'arc': 90}}}}"), 0);
    table_do(RED, "{'verb': 'face', 'piece': 'p1', 'to': [9, 10]}");
    assert_non_null(table_piece(RED, "c1"));
}

TEST(a_piece_s_shade_stops_at_walls_and_at_its_range) {
    table_open(WATCHER, "[]", NULL, across("wall", "").text);
    json_t *answer = table_ask(RED, "{'ask': 'options', 'piece': 'p1'}");
    const json_t *outline = json_object_get(json_array_get(json_object_get(answer, "marks"), 0), "outline");
    Point corners[400];
    Chain shade = {corners, (int)json_array_size(outline)};
    assert_in_range(shade.count, 3, COUNT_OF(corners));
    for (int i = 0; i < shade.count; i++) {
        corners[i] = lookup_as_point(json_array_get(outline, (size_t)i));
    }
    assert_true(outline_holds(shade, (Point){5 * INCH, 10 * INCH}));
    assert_false(outline_holds(shade, (Point){7 * INCH, 10 * INCH}));
    assert_true(outline_holds(shade, (Point){18 * INCH, 34 * INCH}));
    assert_false(outline_holds(shade, (Point){20 * INCH, 35 * INCH}));
    json_decref(answer);
}

TEST(a_roll_holds_for_the_turn_however_the_pieces_shuffle_and_is_never_shown) {
    int seen = 0;
    int seen_later = 0;
    for (int seed = 0; seed < 24; seed++) {
        if (sighting("infantry", 25, phrase("{'options': {'rolled': true}, 'seed': %d}", seed).text) > 0) {
            seen++;
            continue;
        }
        table_do(RED, "{'verb': 'move', 'piece': 'p1', 'path': [[8, 12], [0, 0], [2, 10]]}");
        assert_not_told(RED, "roll");
        table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'path': [[40, 12], [25, 10]]}");
        assert_no_frame(RED);
        table_do(RED, "{'verb': 'end_turn'}");
        table_do(BLUE, "{'verb': 'end_turn'}");
        seen_later += table_piece(RED, "c1") != NULL;
    }
    assert_in_range(seen, 10, 21);
    assert_in_range(seen_later, 1, 24 - seen);
    assert_int_equal(
        sighting("infantry", 12, "{'options': {'rolled': true}, 'rules': {'rolls': {'open': 7}}}"), 2);
}

TEST(with_a_failed_roll_a_mover_is_found_near_kept_far_and_not_found_again) {
    table_open(WATCHER, "[{'kind': 'infantry', 'dummy': true, 'at': [11, 35]}]", NULL,
               "{'options': {'rolled': true}, 'rules': {'rolls': {'open': 7}}, 'terrain': [{'kind': 'wall', "
               "'line': [[10, 28], [10, 30]]}]}");
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [11, 0]}");
    assert_told(RED, "\"from\":[2794,3556],\"to\":[2794,0]");
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [11, 35]}");
    assert_told(RED, "\"from\":[2794,0],\"to\":[2794,7620]");
    assert_int_equal(table_count(RED, "pieces"), 1);
}

TEST(a_blind_that_is_lost_and_found_in_one_move_has_new_handles_for_what_it_holds) {
    table_open(
        WATCHER,
        "[{'kind': 'blind', 'name': 'B', 'at': [8, 6]}, {'kind': 'infantry', 'dummy': true, 'in': 'B'}]",
        NULL, "{'terrain': [{'kind': 'wall', 'line': [[5, 9.5], [5, 10.5]]}]}");
    table_do(BLUE, "{'verb': 'move', 'piece': 'p1', 'to': [8, 14]}");
    assert_int_equal(table_count(RED, "panels"), 1);
    assert_string_equal(lookup_text(json_object_get(table_member(RED, "panels"), "c4"), "piece"), "c3");
}

TEST(a_door_is_seen_in_passing) {
    table_open("[{'kind': 'infantry', 'dummy': true, 'at': [2, 10]}]", "[]", NULL,
               "{'umpire': true, 'terrain': [{'kind': 'wall', 'line': [[6, 0], [6, 9]]}, {'kind': 'door', "
               "'line': [[6, 9], [6, 11]]}]}");
    table_do(UMPIRE, "{'verb': 'door', 'terrain': 'w2'}");
    assert_no_frame(RED);
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [20, 10]}");
    assert_true(believes_open(RED));
}

TEST(allies_share_their_sight_unless_the_option_is_off) {
    const char *blue = "[{'kind': 'infantry', 'at': [47, 10]}]";
    const char *green = "[{'kind': 'infantry', 'name': 'Friend', 'at': [40, 10], 'private_note': 'Ours'}]";
    const char *allied = "'each_side': [{'alliance': 'a'}, {}, {'alliance': 'a'}]";
    table_open(WATCHER, blue, green, phrase("{%s}", allied).text);
    assert_int_equal(table_count(RED, "pieces"), 3);
    assert_string_equal(lookup_text(table_piece(RED, "c1"), "name"), "Friend");
    assert_null(json_object_get(table_piece(RED, "c1"), "note"));
    table_open(WATCHER, blue, green, phrase("{%s, 'options': {'shared_sight': false}}", allied).text);
    assert_int_equal(table_count(RED, "pieces"), 1);
    table_do(RED, "{'verb': 'move', 'piece': 'p1', 'to': [14, 10]}");
    assert_piece_at(RED, "p1", 14, 10);
    assert_string_equal(lookup_text(table_piece(RED, "c1"), "name"), "Friend");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(the_ranges_are_those_of_the_table_to_the_tenth_of_an_inch),
        TABLE_TEST(light_weather_and_cover_multiply),
        TABLE_TEST(high_ground_sees_farther_and_over_what_is_low_but_never_over_a_wall),
        TABLE_TEST(a_far_sighting_has_only_the_kind_and_a_near_one_nothing_private),
        TABLE_TEST(a_move_stops_where_it_first_sights_an_enemy_and_its_preview_says_nothing),
        TABLE_TEST(a_hidden_piece_is_found_only_by_touch_until_it_moves),
        TABLE_TEST(only_the_stretch_in_sight_is_shown_and_it_leaves_a_mark_that_fades),
        TABLE_TEST(a_dummy_is_like_its_kind_until_it_is_identified),
        TABLE_TEST(a_blind_sees_for_what_it_holds_and_hides_that_from_afar),
        TABLE_TEST(a_piece_that_leaves_a_known_blind_for_cover_is_last_seen_where_the_blind_is),
        TABLE_TEST(smoke_blocks_sight_through_it_until_it_is_removed),
        TABLE_TEST(a_door_stops_moves_and_sight_and_only_those_who_see_it_know_how_it_stands),
        TABLE_TEST(a_narrow_arc_sees_only_ahead),
        TABLE_TEST(a_piece_s_shade_stops_at_walls_and_at_its_range),
        TABLE_TEST(a_roll_holds_for_the_turn_however_the_pieces_shuffle_and_is_never_shown),
        TABLE_TEST(with_a_failed_roll_a_mover_is_found_near_kept_far_and_not_found_again),
        TABLE_TEST(a_blind_that_is_lost_and_found_in_one_move_has_new_handles_for_what_it_holds),
        TABLE_TEST(a_door_is_seen_in_passing),
        TABLE_TEST(allies_share_their_sight_unless_the_option_is_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
