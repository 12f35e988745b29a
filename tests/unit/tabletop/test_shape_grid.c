// Holds the grid to tracing the outline.
#include "common/rng.h"
#include "server/tabletop/shape_grid.h"
#include "tests/support/check.h"

// Tangled as often as not, which is harder than anything that a scenario may have.
static Shape random_shape(Rng *rng, int size, int grain) {
    Shape shape = {.count = rng_between(rng, 3, 9), .closed = true};
    for (int i = 0; i < shape.count; i++) {
        shape.corners[i] = (Point){rng_below(rng, size) * grain - 500, rng_below(rng, size) * grain + 700};
    }
    shape.box = box_around(shape_chain(&shape));
    return shape;
}

static int expect_agreement(const Shape *shape, int stride) {
    ShapeGrid grid = shape_grid_of(shape);
    Box around = box_grown(shape->box, stride);
    int held = 0;
    for (int x = around.low.x; x <= around.high.x; x += stride) {
        for (int y = around.low.y; y <= around.high.y; y += stride) {
            bool holds = shape_holds(shape, (Point){x, y});
            assert_int_equal(shape_grid_holds(&grid, shape, (Point){x, y}), holds);
            held += holds;
        }
    }
    return held;
}

TEST(it_agrees_at_every_point_of_a_small_outline) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 200; i++) {
        int grain = 1 << i % 4; // so that edges often run along the sides of squares
        Shape shape = random_shape(&rng, rng_between(&rng, 2, 140 / grain), grain);
        assert_true(expect_agreement(&shape, 1) > 0);
    }
}

TEST(it_agrees_across_an_outline_as_large_as_a_table) {
    Rng rng = rng_seeded(2);
    for (int i = 0; i < 30; i++) {
        Shape shape = random_shape(&rng, 72000, 1);
        assert_true(expect_agreement(&shape, 499) > 0);
    }
}

TEST(a_line_holds_nothing) {
    Rng rng = rng_seeded(3);
    Shape line = random_shape(&rng, 100, 1);
    line.closed = false;
    assert_int_equal(expect_agreement(&line, 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_at_every_point_of_a_small_outline),
        cmocka_unit_test(it_agrees_across_an_outline_as_large_as_a_table),
        cmocka_unit_test(a_line_holds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
