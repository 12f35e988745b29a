// Sight and cover. Every use of `sees` also asserts that the answer is the same from the other end.
#include "tests/unit/tupara/exercise.h"

#include "common/rng.h"
#include "common/text.h"

#define CORNERS .british = "mounted 23,23", .maori = "mounted 23,0.7"

static bool sees_across(const char *feature) {
    LAY(.terrain = feature, CORNERS);
    return sees(12, 20, 12, 4);
}

static bool is_covered_in(const char *feature) {
    LAY(.terrain = feature, .british = "maori 12,20", .maori = "maori 12,4");
    return text_equal(dice_for(BRITISH, "fire s1 target=b1"), "2");
}

TEST(each_kind_of_area_blocks_and_covers_as_the_table_says) {
    const struct {
        const char *kind;
        bool blocks;
        bool covers;
    } kinds[] = {{"bush", true, true},     {"fern", true, true},        {"hill", true, true},
                 {"building", true, true}, {"bridge", true, true},      {"rough", false, true},
                 {"swamp", false, true},   {"garden", false, true},     {"camp", false, false},
                 {"stream", false, false}, {"depression", false, false}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_int_equal(sees_across(phrase("%s 10,10 14,14", kinds[i].kind).text), !kinds[i].blocks);
        assert_int_equal(is_covered_in(phrase("%s 10,2 14,4.5", kinds[i].kind).text), kinds[i].covers);
    }
}

TEST(a_line_covers_only_a_stand_that_touches_it_and_only_from_across_it) {
    assert_true(is_covered_in("parapet 8,4.7 16,4.7"));
    assert_true(is_covered_in("palisade 8,4.7 16,4.7"));
    assert_true(is_covered_in("crest 8,4.7 16,4.7"));
    assert_false(is_covered_in("parapet 8,5 16,5"));
    assert_false(is_covered_in("parapet 8,3.3 16,3.3"));
}

TEST(a_stand_at_a_palisade_sees_across_it_but_not_through_the_far_side) {
    LAY(.terrain = "palisade 8,8 16,8 16,14 8,14 8,8; cliff 0,18 6,18", CORNERS);
    assert_true(sees(12, 13.4, 12, 22));
    assert_false(sees(12, 12, 12, 22));
    assert_false(sees(12, 13.4, 12, 2));
    assert_false(sees(3, 18.6, 3, 16));
}

TEST(a_hill_sees_over_low_things_and_a_crest_gives_no_cover_from_it) {
    assert_true(sees_across("hill 10,18 14,22; fern 10,14 14,16; palisade 8,12 16,12; crest 8,10 16,10"));
    assert_false(sees_across("hill 10,18 14,22; bush 10,10 14,14"));
    assert_false(sees_across("hill 8,12 16,22; palisade 9,14 15,14"));
    assert_false(is_covered_in("hill 10,18 14,22; crest 8,4.7 16,4.7"));
    assert_true(is_covered_in("hill 10,18 14,22; palisade 8,4.7 16,4.7"));
}

TEST(a_depression_hides_those_away_from_its_rim_except_from_a_hill) {
    LAY(.terrain = "depression 8,8 16,16; hill 0,10 3,14", CORNERS);
    assert_false(sees(12, 12, 12, 22));
    assert_true(sees(12, 15.5, 12, 22));
    assert_true(sees(12, 12, 12, 16.5));
    assert_true(sees(12, 12, 2, 12));
    assert_true(sees(10, 10, 14, 14));
}

TEST(a_stand_in_a_building_looks_from_its_middle_and_fires_all_round) {
    LAY(.terrain = "building 10,2 14,6; bush 11.5,8 12.5,9", .british = "maori 12,20; maori 2,1",
        .maori = "close_order 10.7,5.3");
    assert_false(sees(10.7, 5.3, 12, 20));
    pass();
    assert_true(allows(MAORI_SIDE, "fire s1 target=a1"));
}

TEST(a_bunker_blocks_sight_only_once_it_is_found) {
    LAY(.british = "mounted 23,23", .maori = "mounted 23,0.7; bunker 12,12");
    assert_false(sees(12, 20, 12, 4));
    LAY(.terrain = "rough 8,8 16,16", .hidden = true, .british = "mounted 23,23",
        .maori = "mounted 23,0.7; bunker 12,12");
    assert_true(sees(12, 20, 12, 4));
}

TEST(corners_edges_and_points_on_them_have_one_answer) {
    LAY(.terrain = "bush 8,8 12,12; bush 12,12 16,16; palisade 0,20 4,20; palisade 4,20 8,20", CORNERS);
    assert_false(sees(6, 18, 18, 6)); // between two woods that share a corner
    assert_false(sees(4, 8, 20, 8));  // along an edge
    assert_false(sees(6, 10, 10, 6)); // grazing a corner
    assert_true(sees(4, 7.99, 20, 7.99));
    assert_true(sees(10, 8, 10, 14));  // a point on an edge is inside
    assert_true(sees(12, 12, 20, 20)); // and one on a shared corner is in both
    assert_false(sees(4, 17, 4, 23));  // through the joint of two palisades
    assert_true(sees(5, 5, 5, 5));
}

TEST(the_sight_tool_names_what_blocks_and_a_stand_shades_what_it_sees) {
    LAY(.terrain = "bush 10,10 14,14", .british = "maori 12,20", .maori = "mounted 23,0.7");
    json_t *answer = ask(BRITISH, "{'ask': 'sight', 'from': [3048, 5080], 'to': [3048, 500]}");
    assert_string_equal(lookup_text(answer, "text"), "Sight is blocked by the bush.");
    assert_null(mark_in(ask(BRITISH, "{'ask': 'options', 'piece': 's1', 'marks': false}"), "shade"));
    json_t *outline =
        json_object_get(mark_in(ask(BRITISH, "{'ask': 'options', 'piece': 's1'}"), "shade"), "outline");
    Point corners[360];
    assert_in_range(json_array_size(outline), 3, COUNT_OF(corners));
    for (size_t i = 0; i < json_array_size(outline); i++) {
        corners[i] = lookup_as_point(json_array_get(outline, i));
    }
    Chain shade = {corners, (int)json_array_size(outline)};
    assert_true(outline_holds(shade, (Point){12 * INCH, 11 * INCH}));
    assert_true(outline_holds(shade, (Point){2 * INCH, 2 * INCH}));
    assert_false(outline_holds(shade, (Point){12 * INCH, 9 * INCH}));
}

enum { GRID = 16, FEATURES = 7, LINES = 150, TURNS = 8 };

// Places on a coarse grid make shared corners and grazing lines common.
static Point any_place(Rng *rng) {
    int x = rng_below(rng, GRID + 1);
    return (Point){x, rng_below(rng, GRID + 1)};
}

// Each of the eight ways to turn and mirror the grid, with its own shift.
static Point turned(Point at, int turn) {
    at = turn & 1 ? (Point){GRID - at.x, at.y} : at;
    at = turn & 2 ? (Point){at.x, GRID - at.y} : at;
    at = turn & 4 ? (Point){at.y, at.x} : at;
    return (Point){at.x + turn % 5, at.y + turn % 3};
}

static void lay_random_map(Rng *rng, int turn) {
    const char *const kinds[FEATURES] = {"bush",       "fern",     "hill", "building",
                                         "depression", "palisade", "crest"};
    Phrase terrain = {""};
    for (int i = 0; i < FEATURES; i++) {
        Point low = {rng_below(rng, GRID - 5), 0};
        low.y = rng_below(rng, GRID - 5);
        Point a = turned(low, turn);
        Point b = turned((Point){low.x + rng_between(rng, 3, 5), low.y + 1}, turn);
        Point c = turned((Point){low.x + 1, low.y + rng_between(rng, 3, 5)}, turn);
        phrase_add(&terrain, ";",
                   phrase("%s %d,%d %d,%d %d,%d", kinds[i], a.x, a.y, b.x, b.y, c.x, c.y).text);
    }
    LAY(.terrain = terrain.text, CORNERS);
}

TEST(no_answer_changes_when_the_map_is_shifted_mirrored_or_turned) {
    int clear = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        bool answers[LINES] = {false};
        for (int turn = 0; turn < TURNS; turn++) {
            Rng rng = rng_seeded(seed);
            lay_random_map(&rng, turn);
            for (int i = 0; i < LINES; i++) {
                Point from = turned(any_place(&rng), turn);
                Point to = turned(any_place(&rng), turn);
                bool answer = sees(from.x, from.y, to.x, to.y);
                assert_true(turn == 0 || answer == answers[i]);
                answers[i] = answer;
                clear += answer;
            }
        }
    }
    assert_in_range(clear, 6 * LINES * TURNS / 5, 6 * LINES * TURNS * 4 / 5);
}

TEST(the_point_where_fire_halts_a_mover_really_is_in_sight) {
    Rng rng = rng_seeded(7);
    int halts = 0;
    for (int i = 0; i < 60; i++) {
        int gap = rng_between(&rng, 800, 1500);
        Phrase terrain = phrase("bush 1,9 %d.%02d,11 2,13; fern %d.%02d,10 23,8 23,14", gap / 100, gap % 100,
                                gap / 100 + 1, gap % 100);
        LAY(.terrain = terrain.text, .british = "maori 1,17", .maori = "maori 12,2");
        play(BRITISH, phrase("move s1 to=23,%d.%02d", rng_between(&rng, 15, 22), rng_below(&rng, 100)).text);
        Phrase shot = phrase("react s1 at=%d,18", 12 + (gap - 1150) / 55 + rng_between(&rng, -1, 1));
        if (allows(MAORI_SIDE, shot.text)) {
            dice("522");
            play(MAORI_SIDE, shot.text);
            Point halt = lookup_point(piece(BRITISH, "s1"), "at");
            assert_true(sees(12, 2, (double)halt.x / INCH, (double)halt.y / INCH));
            halts++;
        }
    }
    assert_true(halts > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(each_kind_of_area_blocks_and_covers_as_the_table_says),
        EXERCISE(a_line_covers_only_a_stand_that_touches_it_and_only_from_across_it),
        EXERCISE(a_stand_at_a_palisade_sees_across_it_but_not_through_the_far_side),
        EXERCISE(a_hill_sees_over_low_things_and_a_crest_gives_no_cover_from_it),
        EXERCISE(a_depression_hides_those_away_from_its_rim_except_from_a_hill),
        EXERCISE(a_stand_in_a_building_looks_from_its_middle_and_fires_all_round),
        EXERCISE(a_bunker_blocks_sight_only_once_it_is_found),
        EXERCISE(corners_edges_and_points_on_them_have_one_answer),
        EXERCISE(the_sight_tool_names_what_blocks_and_a_stand_shades_what_it_sees),
        EXERCISE(no_answer_changes_when_the_map_is_shifted_mirrored_or_turned),
        EXERCISE(the_point_where_fire_halts_a_mover_really_is_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
