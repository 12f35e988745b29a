// What must hold wherever the map lies, and the cases that have one defined answer.
#include "tests/support/check.h"
#include "tests/unit/common/cases.h"

typedef Point Motion(Point point);

static Point shifted(Point point) {
    return (Point){point.x + 12347, point.y - 7919};
}

static Point mirrored(Point point) {
    return (Point){-point.x, point.y};
}

static Point turned(Point point) {
    return (Point){-point.y, point.x};
}

static Case moved(Case c, Motion *motion) {
    c.point = motion(c.point);
    c.first = (Segment){motion(c.first.from), motion(c.first.to)};
    c.second = (Segment){motion(c.second.from), motion(c.second.to)};
    for (int i = 0; i < c.count; i++) {
        c.corners[i] = motion(c.corners[i]);
    }
    c.facing = heading_between(motion((Point){0, 0}), motion((Point){c.facing.dx, c.facing.dy}), c.facing);
    return c;
}

static Case reversed(Case c) {
    Case back = c;
    back.first = (Segment){c.first.to, c.first.from};
    back.second = (Segment){c.second.to, c.second.from};
    for (int i = 0; i < c.count; i++) {
        back.corners[i] = c.corners[c.count - 1 - i];
    }
    return back;
}

// Every predicate's answer, one to a bit.
static int answers(Case c) {
    Chain chain = case_chain(&c);
    const bool each[] = {
        point_within(c.point, c.corners[0], c.reach) &&
            point_within(c.point, c.corners[c.count - 1], c.reach),
        point_closer(c.point, c.first.from, c.reach) || point_closer(c.point, c.first.to, c.reach),
        arc_holds(c.point, c.facing, c.degrees, c.first.from) ^
            arc_holds(c.point, c.facing, c.degrees, c.first.to),
        arc_holds(c.point, c.facing, 60, c.first.from) ^ arc_holds(c.point, c.facing, 60, c.first.to),
        segments_touch(c.first, c.second),
        segments_touch(c.second, c.first),
        segment_within(c.first, c.point, c.reach),
        disc_touches((Disc){c.point, c.reach}, c.second),
        box_holds(box_around(chain), c.point),
        outline_holds(chain, c.point),
        outline_touches(chain, c.first),
        line_touches(chain, c.first),
        outline_is_simple(chain),
    };
    int bits = 0;
    for (int i = 0; i < COUNT_OF(each); i++) {
        bits |= each[i] << i;
    }
    return bits;
}

TEST(no_answer_changes_when_the_map_is_shifted_mirrored_or_turned) {
    for (int number = 0; number < CASES; number++) {
        Case c = case_numbered(number);
        assert_int_equal(answers(moved(c, shifted)), answers(c));
        assert_int_equal(answers(moved(c, mirrored)), answers(c));
        assert_int_equal(answers(moved(c, turned)), answers(c));
    }
}

TEST(no_answer_changes_when_ends_are_swapped) {
    for (int number = 0; number < CASES; number++) {
        Case c = case_numbered(number);
        assert_int_equal(answers(reversed(c)), answers(c));
    }
}

TEST(a_step_never_overshoots_and_falls_short_only_by_rounding) {
    for (int number = 0; number < CASES; number++) {
        Case c = case_numbered(number);
        Point end = point_along(c.point, c.facing, c.reach);
        assert_true(point_within(c.point, end, c.reach));
        assert_true(point_distance(c.point, end) >= c.reach - 2);
        Case turned_case = moved(c, turned);
        assert_true(point_equal(point_along(turned_case.point, turned_case.facing, c.reach), turned(end)));
    }
}

TEST(a_step_in_no_direction_goes_nowhere) {
    assert_true(point_equal(point_along((Point){3, 4}, (Heading){0, 0}, 100), (Point){3, 4}));
}

TEST(a_miss_by_a_hair_across_the_widest_table_is_a_miss) {
    const int far = COORDINATE_MAX;
    Segment diagonal = {{-far, -far}, {far, far - 1}};
    Point beside = {far - 1, far - 2};
    assert_false(segment_within(diagonal, beside, 0));
    assert_true(segment_within(diagonal, beside, 1));
    assert_false(segments_touch(diagonal, (Segment){beside, {far, -far}}));
    assert_true(segments_touch(diagonal, (Segment){beside, {-far, far}}));
}

TEST(grazing_counts_as_touching) {
    const Point corners[] = {{0, 0}, {10, 0}, {10, 10}, {0, 10}};
    Chain square = {corners, COUNT_OF(corners)};
    assert_true(outline_holds(square, (Point){10, 10}));
    assert_true(outline_touches(square, (Segment){{5, 15}, {15, 5}}));
    assert_false(outline_touches(square, (Segment){{6, 15}, {15, 6}}));
    assert_true(outline_touches(square, (Segment){{-5, 0}, {15, 0}}));
    assert_true(disc_touches((Disc){{0, 0}, 5}, (Segment){{-1, 7}, {7, 1}}));
    assert_false(disc_touches((Disc){{0, 0}, 5}, (Segment){{-1, 8}, {7, 1}}));
}

TEST(an_outline_needs_three_corners) {
    const Point corners[] = {{0, 0}, {10, 0}, {10, 10}};
    for (int count = 0; count <= COUNT_OF(corners); count++) {
        assert_int_equal(outline_is_simple((Chain){corners, count}), count == 3);
    }
}

TEST(degrees_run_clockwise_from_north_and_survive_a_round_trip) {
    assert_int_equal(heading_degrees((Heading){0, -1}), 0);
    assert_int_equal(heading_degrees((Heading){1, 0}), 90);
    assert_int_equal(heading_degrees((Heading){-1, -1}), 315);
    assert_int_equal(heading_degrees((Heading){-1, -COORDINATE_MAX}), 0);
    for (int degrees = 0; degrees < 360; degrees++) {
        assert_int_equal(heading_degrees(heading_from_degrees(degrees)), degrees);
    }
}

TEST(a_full_circle_holds_what_is_straight_behind) {
    assert_true(arc_holds((Point){0, 0}, (Heading){0, -1}, 360, (Point){0, 5}));
    assert_false(arc_holds((Point){0, 0}, (Heading){0, -1}, 359, (Point){0, 5}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_answer_changes_when_the_map_is_shifted_mirrored_or_turned),
        cmocka_unit_test(no_answer_changes_when_ends_are_swapped),
        cmocka_unit_test(a_step_never_overshoots_and_falls_short_only_by_rounding),
        cmocka_unit_test(a_step_in_no_direction_goes_nowhere),
        cmocka_unit_test(a_miss_by_a_hair_across_the_widest_table_is_a_miss),
        cmocka_unit_test(grazing_counts_as_touching),
        cmocka_unit_test(an_outline_needs_three_corners),
        cmocka_unit_test(degrees_run_clockwise_from_north_and_survive_a_round_trip),
        cmocka_unit_test(a_full_circle_holds_what_is_straight_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
