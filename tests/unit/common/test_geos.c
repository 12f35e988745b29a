// Puts the same questions to common/geometry and to GEOS.
#include "tests/support/check.h"
#include "tests/unit/common/cases.h"

#include <geos_c.h>
#include <math.h>

// GEOS measures in doubles. A distance this close to a whole number is, on these grids, exactly that number.
static const double TIE = 1e-7;

// Far enough to take an arc's edges past every case, and near enough to keep their ends whole in a double.
static const double FAR = 1 << 21;

typedef GEOSGeometry Shape;

// The shapes of the case in hand.
static Shape *made[8];
static int made_count;

static Shape *kept(Shape *shape) {
    assert_non_null(shape);
    assert_in_range(made_count, 0, COUNT_OF(made) - 1);
    made[made_count++] = shape;
    return shape;
}

static void forget_shapes(void) {
    while (made_count > 0) {
        GEOSGeom_destroy(made[--made_count]);
    }
}

static GEOSCoordSequence *sequence_of(Chain chain, bool closed) {
    GEOSCoordSequence *sequence = GEOSCoordSeq_create(chain.count + closed, 2);
    for (int i = 0; i < chain.count + closed; i++) {
        Point point = chain.points[i < chain.count ? i : 0];
        GEOSCoordSeq_setXY(sequence, i, point.x, point.y);
    }
    return sequence;
}

static Shape *dot(Point point) {
    return kept(GEOSGeom_createPointFromXY(point.x, point.y));
}

// To GEOS a line of no length is not a line.
static Shape *line(Chain chain) {
    Box box = box_around(chain);
    return point_equal(box.low, box.high) ? dot(box.low)
                                          : kept(GEOSGeom_createLineString(sequence_of(chain, false)));
}

static Shape *stroke(Segment segment) {
    return line((Chain){(Point[]){segment.from, segment.to}, 2});
}

static Shape *polygon_of(GEOSCoordSequence *ring) {
    return kept(GEOSGeom_createPolygon(GEOSGeom_createLinearRing(ring), NULL, 0));
}

static Shape *area(Chain outline) {
    return polygon_of(sequence_of(outline, true));
}

static Box box_of(Segment segment) {
    return box_around((Chain){(Point[]){segment.from, segment.to}, 2});
}

static Shape *envelope(Segment segment) {
    bool flat = segment.from.x == segment.to.x || segment.from.y == segment.to.y;
    return flat ? stroke(segment) : kept(GEOSEnvelope(stroke(segment)));
}

// The arc as a fan of far corners, each on a square about the origin so that multiples of 45 degrees are
// exact.
static Shape *fan(Point from, Heading facing, int degrees) {
    enum { LEAVES = 6 };
    GEOSCoordSequence *ring = GEOSCoordSeq_create(LEAVES + 3, 2);
    GEOSCoordSeq_setXY(ring, 0, from.x, from.y);
    for (int i = 0; i <= LEAVES; i++) {
        double angle = degrees * ((double)i / LEAVES - 0.5) * M_PI / 180;
        double scale = FAR / fmax(fabs(cos(angle)), fabs(sin(angle)));
        double ahead = round(cos(angle) * scale);
        double aside = round(sin(angle) * scale);
        GEOSCoordSeq_setXY(ring, i + 1, from.x + ahead * facing.dx - aside * facing.dy,
                           from.y + ahead * facing.dy + aside * facing.dx);
    }
    GEOSCoordSeq_setXY(ring, LEAVES + 2, from.x, from.y);
    return polygon_of(ring);
}

static bool meet(const Shape *a, const Shape *b) {
    char answer = GEOSIntersects(a, b);
    assert_in_range(answer, 0, 1);
    return answer == 1;
}

static double apart(const Shape *a, const Shape *b) {
    double distance = 0;
    assert_int_equal(GEOSDistance(a, b, &distance), 1);
    return distance;
}

// GEOS forgives a corner given twice running, and Kohu does not.
static bool is_simple(Chain outline) {
    for (int i = 0; i < outline.count; i++) {
        if (point_equal(outline.points[i], outline.points[(i + 1) % outline.count])) {
            return false;
        }
    }
    return GEOSisValid(area(outline)) == 1;
}

// Checks that two expressions of `c`, a Case, agree wherever `applies` holds.
#define AGREEMENT(name, applies, ours, theirs)                                                               \
    TEST(name) {                                                                                             \
        Tally tally = {0};                                                                                   \
        for (int number = 0; number < CASES; number++) {                                                     \
            Case c = case_numbered(number);                                                                  \
            if (applies) {                                                                                   \
                tally_agreement(&tally, number, ours, theirs);                                               \
            }                                                                                                \
            forget_shapes();                                                                                 \
        }                                                                                                    \
        assert_both_answers_met(tally);                                                                      \
    }

AGREEMENT(points_within, true, point_within(c.point, c.first.to, c.reach),
          apart(dot(c.point), dot(c.first.to)) <= c.reach + TIE)

AGREEMENT(points_closer, true, point_closer(c.point, c.first.to, c.reach),
          apart(dot(c.point), dot(c.first.to)) < c.reach - TIE)

AGREEMENT(segments_touching, true, segments_touch(c.first, c.second), meet(stroke(c.first), stroke(c.second)))

AGREEMENT(segments_within, true, segment_within(c.first, c.point, c.reach),
          apart(stroke(c.first), dot(c.point)) <= c.reach + TIE)

AGREEMENT(points_on_segments, true, segment_within(c.first, c.point, 0), meet(stroke(c.first), dot(c.point)))

AGREEMENT(discs_holding, true, disc_holds((Disc){c.point, c.reach}, c.first.to),
          apart(dot(c.point), dot(c.first.to)) <= c.reach + TIE)

AGREEMENT(discs_touching, true, disc_touches((Disc){c.point, c.reach}, c.second),
          apart(dot(c.point), stroke(c.second)) <= c.reach + TIE)

AGREEMENT(boxes_holding, true, box_holds(box_of(c.first), c.point), meet(envelope(c.first), dot(c.point)))

AGREEMENT(boxes_touching, true, boxes_touch(box_of(c.first), box_of(c.second)),
          meet(envelope(c.first), envelope(c.second)))

AGREEMENT(boxes_touching_segments, true, box_touches(box_of(c.first), c.second),
          meet(envelope(c.first), stroke(c.second)))

AGREEMENT(square_arcs, true, arc_holds(c.point, c.facing, c.degrees, c.first.to),
          meet(fan(c.point, c.facing, c.degrees), dot(c.first.to)))

AGREEMENT(other_arcs, true, arc_holds(c.point, c.facing, c.degrees - 30, c.first.to),
          meet(fan(c.point, c.facing, c.degrees - 30), dot(c.first.to)))

AGREEMENT(simple_outlines, true, outline_is_simple(case_chain(&c)), is_simple(case_chain(&c)))

AGREEMENT(outlines_holding, is_simple(case_chain(&c)), outline_holds(case_chain(&c), c.point),
          meet(area(case_chain(&c)), dot(c.point)))

AGREEMENT(outlines_touching, is_simple(case_chain(&c)), outline_touches(case_chain(&c), c.first),
          meet(area(case_chain(&c)), stroke(c.first)))

AGREEMENT(lines_touching, true, line_touches(case_chain(&c), c.first),
          meet(line(case_chain(&c)), stroke(c.first)))

TEST(distances_round_down) {
    for (int number = 0; number < CASES; number++) {
        Case c = case_numbered(number);
        int expected = (int)(apart(dot(c.point), dot(c.first.to)) + TIE);
        assert_int_equal(point_distance(c.point, c.first.to), expected);
        forget_shapes();
    }
}

TEST(nearest_points_are_nearest_but_for_rounding) {
    for (int number = 0; number < CASES; number++) {
        Case c = case_numbered(number);
        Shape *from = dot(c.point);
        Shape *on_segment = dot(segment_nearest(c.first, c.point));
        assert_true(apart(on_segment, stroke(c.first)) <= M_SQRT1_2 + TIE);
        assert_true(fabs(apart(from, on_segment) - apart(from, stroke(c.first))) <= M_SQRT1_2 + TIE);
        Shape *in_box = dot(box_nearest(box_of(c.first), c.point));
        assert_true(fabs(apart(from, in_box) - apart(from, envelope(c.first))) <= TIE);
        forget_shapes();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_within),        cmocka_unit_test(points_closer),
        cmocka_unit_test(segments_touching),    cmocka_unit_test(segments_within),
        cmocka_unit_test(points_on_segments),   cmocka_unit_test(discs_holding),
        cmocka_unit_test(discs_touching),       cmocka_unit_test(boxes_holding),
        cmocka_unit_test(boxes_touching),       cmocka_unit_test(boxes_touching_segments),
        cmocka_unit_test(square_arcs),          cmocka_unit_test(other_arcs),
        cmocka_unit_test(simple_outlines),      cmocka_unit_test(outlines_holding),
        cmocka_unit_test(outlines_touching),    cmocka_unit_test(lines_touching),
        cmocka_unit_test(distances_round_down), cmocka_unit_test(nearest_points_are_nearest_but_for_rounding),
    };
    initGEOS(NULL, NULL);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    finishGEOS();
    return failures;
}
