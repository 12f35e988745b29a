// The parts of tabletop that only the open table uses: walls, the ruler and dice notation.
#include "common/rng.h"
#include "server/tabletop/dice_notation.h"
#include "server/tabletop/measure.h"
#include "server/tabletop/walls.h"
#include "tests/support/check_json.h"

enum { SIDE = 4096 };

// Half lie on a coarse lattice, so that lines often run along cells' edges and through corners.
static Point random_point(Rng *rng) {
    int step = rng_below(rng, 2) == 0 ? 256 : 1;
    int x = rng_below(rng, SIDE / step + 1) * step;
    return (Point){x, rng_below(rng, SIDE / step + 1) * step};
}

static bool touches_any(const Walls *walls, const WallSet *open, Segment line, bool may_leave) {
    bool touches = false;
    for (int i = 0; i < walls->count; i++) {
        touches |= !walls_hold(open, i) && segments_touch(walls->items[i].line, line) &&
                   !(may_leave && segment_within(walls->items[i].line, line.from, 0));
    }
    return touches;
}

TEST(the_grid_finds_just_the_walls_that_a_line_touches_and_no_move_crosses_one) {
    Rng rng = rng_seeded(1);
    Box table = {.high = {SIDE, SIDE}};
    Walls walls = {.items = memory_zeroed(120, sizeof(Wall)), .count = 120};
    WallSet open = {{0x11111111}};
    for (int i = 0; i < walls.count; i++) {
        Point from = random_point(&rng);
        Point to = {from.x + 128 * rng_between(&rng, -1, 1), from.y + 128 * rng_between(&rng, -1, 1)};
        walls.items[i] = (Wall){{from, box_nearest(table, to)}, .blocks_sight = true};
    }
    walls_survey(&walls, table);
    int blocked = 0;
    for (int i = 0; i < 10000; i++) {
        Segment line = {random_point(&rng), {0, 0}};
        line.to = random_point(&rng);
        blocked += touches_any(&walls, &open, line, false);
        assert_int_equal(walls_blocker(&walls, &open, line) != NONE, touches_any(&walls, &open, line, false));
        Segment moved = {line.from, walls_stop(&walls, &open, line, 3)};
        assert_false(touches_any(&walls, &open, moved, true));
        assert_true(touches_any(&walls, &open, line, true) || point_equal(moved.to, line.to));
    }
    assert_in_range(blocked, 2000, 9000);
    walls_free(&walls);
}

TEST(hexagons_are_counted_and_snapped_to) {
    Ruler ruler = {"cm", 100, HEX_GRID, 200, true};
    Box table = {.high = {SIDE, SIDE}};
    assert_true(point_equal(ruler_snap(&ruler, table, (Point){310, 130}), (Point){300, 173}));
    assert_true(point_equal(ruler_snap(&ruler, table, (Point){230, 90}), (Point){200, 0}));
    assert_string_equal(ruler_measure(&ruler, (Segment){{0, 0}, {600, 346}}).text, "6.92 cm (4 hexes)");
    assert_string_equal(ruler_measure(&ruler, (Segment){{600, 0}, {400, 346}}).text, "3.99 cm (2 hexes)");
}

typedef struct {
    Dice dice;
    int drawn;
} CountingDice;

// 1, 2, 3 and so on, round each die.
static int draw_next(Dice *dice, DrawKind kind, Stream stream, int count) {
    (void)kind;
    (void)stream;
    return ((CountingDice *)dice)->drawn++ % count;
}

TEST(dice_notation_adds_keeps_and_drops) {
    const struct {
        const char *notation;
        int total;
    } cases[] = {{"2d6+1", 4},        {"d100", 1},  {"4d6kh3", 9}, {"4D6 KL1", 1},
                 {"4d6dl1", 9},       {"4d6d1", 9}, {"4d6dh3", 1}, {"2d20k", 2},
                 {"d% + 2d4 - 1", 5}, {"5-2d6", 2}, {"-d6", -1},   {"3d2", 4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Throw throw;
        json_t *event = json_object();
        assert_true(throw_read(cases[i].notation, &throw, &(Refusal){0}));
        assert_int_equal(throw_roll(&throw, &(CountingDice){{draw_next}, 0}.dice, STREAM_PUBLIC, event),
                         cases[i].total);
        json_decref(event);
    }
    for (const char *const *bad =
             WORDS("", "7", "d", "d1", "0d6", "2d6+", "2d6x", "101d6", "60d6+60d6", "d1000001", "2d6kh3",
                   "2d6dl2", "99999999999d6", "d6+99999999999", "d6+1+1+1+1+1+1+1+1");
         *bad != NULL; bad++) {
        Refusal refusal = {0};
        assert_false(throw_read(*bad, &(Throw){0}, &refusal));
        assert_string_equal(refusal.code, "bad_field");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_finds_just_the_walls_that_a_line_touches_and_no_move_crosses_one),
        cmocka_unit_test(hexagons_are_counted_and_snapped_to),
        cmocka_unit_test(dice_notation_adds_keeps_and_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
