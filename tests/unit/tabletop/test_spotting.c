// Spotting is compared with tracing every line afresh, on a crowded table with eight observers.
#include "common/rng.h"
#include "server/tabletop/spotting.h"
#include "tests/support/check.h"

#include <stdlib.h>

enum { WOOD, WALL, HILL, HOUSE, HOLLOW, KINDS };
enum { SIDE = 48 * INCH, FEATURES = 40, PIECES = 48, MOVES = 60, STRIDE = INCH / 8 };

static struct {
    Rng rng;
    Terrain terrain;
    Spotted pieces[PIECES];
    SpottingMemory memories[OBSERVERS_MAX];
    Spotting spotting;
} table;

static Point any_place(void) {
    int x = rng_below(&table.rng, SIDE);
    return (Point){x, rng_below(&table.rng, SIDE)};
}

static Point place_near(Point at, int reach) {
    int x = at.x + rng_between(&table.rng, -reach, reach);
    return box_nearest(table.terrain.table, (Point){x, at.y + rng_between(&table.rng, -reach, reach)});
}

static void add_feature(int kind) {
    Feature *feature = &table.terrain.features[table.terrain.feature_count++];
    Point middle = any_place();
    *feature = (Feature){kind, table.terrain.kinds[kind], .shape = {.count = 3, .closed = kind != WALL}};
    for (int i = 0; i < feature->shape.count; i++) {
        feature->shape.corners[i] = place_near(middle, 4 * INCH);
    }
    feature->shape.box = box_around(shape_chain(&feature->shape));
}

static Placing placing_at(int piece, Point at) {
    Observers own = observers_only(piece % OBSERVERS_MAX);
    return (Placing){at, .spots_for = own, .visible_to = (Observers)~own, .known_to = own, .friends = own};
}

static int lay_table(void **state) {
    (void)state;
    memset(&table, 0, sizeof table);
    table.rng = rng_seeded(1);
    table.terrain = (Terrain){.kinds = {[WOOD] = {.blocks_sight = true, .is_low = true},
                                        [WALL] = {.blocks_sight = true, .is_line = true},
                                        [HILL] = {.blocks_sight = true, .is_high = true},
                                        [HOUSE] = {.blocks_sight = true, .is_building = true},
                                        [HOLLOW] = {.is_hollow = true}},
                              .table.high = {SIDE, SIDE},
                              .base = INCH,
                              .reach = INCH / 2,
                              .features = memory_zeroed(FEATURES, sizeof(Feature))};
    for (int i = 0; i < FEATURES; i++) {
        add_feature(i % KINDS);
    }
    terrain_survey(&table.terrain);
    table.spotting =
        (Spotting){{.terrain = &table.terrain}, table.pieces, PIECES, .memories = table.memories};
    for (int piece = 0; piece < PIECES; piece++) {
        spotting_place(&table.spotting, piece, placing_at(piece, any_place()));
    }
    spotting_settle(&table.spotting);
    return 0;
}

static int clear_table(void **state) {
    (void)state;
    terrain_free(&table.terrain);
    return 0;
}

static bool has_sight(int observer, Point at) {
    Site place = terrain_site(&table.terrain, at);
    bool sees = false;
    for (int piece = observer; piece < PIECES && !sees; piece += OBSERVERS_MAX) {
        Site eye = terrain_site(&table.terrain, table.pieces[piece].placing.at);
        sees = sightline_trace(&table.spotting.table, &eye, &place).blocker == NONE;
    }
    return sees;
}

TEST(after_any_move_each_observer_has_in_view_just_what_he_has_sight_of) {
    int changes = 0;
    for (int move = 0; move < MOVES; move++) {
        int mover = rng_below(&table.rng, PIECES);
        int issued = table.memories[0].handles_issued;
        spotting_place(&table.spotting, mover, placing_at(mover, any_place()));
        spotting_settle(&table.spotting);
        changes += table.memories[0].handles_issued > issued;
        for (int i = 0; i < PIECES * OBSERVERS_MAX; i++) {
            const Spotted *piece = &table.pieces[i / OBSERVERS_MAX];
            int observer = i % OBSERVERS_MAX;
            bool is_own = piece->placing.known_to == observers_only(observer);
            assert_int_equal(piece->handles[observer] != 0, is_own || has_sight(observer, piece->placing.at));
        }
    }
    assert_in_range(changes, MOVES / 10, MOVES);
}

TEST(the_points_of_a_trail_that_are_skipped_are_really_hidden) {
    int seen = 0;
    int points = 0;
    for (int move = 0; move < MOVES; move++) {
        int observer = move % OBSERVERS_MAX;
        Segment path = {.from = any_place()};
        path.to = place_near(path.from, 12 * INCH);
        Trail trail = trail_open(&table.spotting.table, path, path, STRIDE);
        bool *flags = memory_zeroed((size_t)trail.count, sizeof(bool));
        spotting_watch(&table.spotting, observer, 0, &trail, flags);
        for (int i = 0; i < trail.count; i++) {
            assert_int_equal(flags[i], has_sight(observer, trail.points[i].site.at));
            seen += flags[i];
        }
        points += trail.count;
        free(flags);
        trail_close(&trail);
    }
    assert_in_range(seen, points / 10, points * 9 / 10);
}

TEST(handles_follow_the_places_and_not_the_list) {
    for (const Spotted *a = table.pieces; a < table.pieces + PIECES; a++) {
        for (const Spotted *b = table.pieces; b < table.pieces + PIECES; b++) {
            if (a->handles[0] > 0 && b->handles[0] > a->handles[0]) {
                assert_true(place_precedes(a->placing.at, b->placing.at));
            }
        }
    }
    assert_in_range(table.memories[0].handles_issued, 2, PIECES);
}

TEST(a_piece_that_is_lost_leaves_a_dated_mark_and_one_that_is_removed_leaves_none) {
    int piece = 0;
    while (table.pieces[piece].handles[0] <= 0) {
        piece++;
    }
    Placing placing = table.pieces[piece].placing;
    int handle = table.pieces[piece].handles[0];
    table.spotting.time = 7;
    spotting_place(&table.spotting, piece, (Placing){0});
    spotting_settle(&table.spotting);
    const LastSeenList *marks = &table.memories[0].foes;
    assert_int_equal(marks->count, 1);
    assert_true(point_equal(marks->marks[0].at, placing.at) && marks->marks[0].time == 7 &&
                marks->marks[0].number == handle);

    spotting_place(&table.spotting, piece, placing);
    spotting_settle(&table.spotting);
    assert_int_equal(table.pieces[piece].handles[0], table.memories[0].handles_issued);
    assert_int_not_equal(table.pieces[piece].handles[0], handle);
    spotting_remove(&table.spotting, piece);
    spotting_settle(&table.spotting);
    assert_int_equal(marks->count, 0);
    assert_true((table.pieces[piece].saw_removed & observers_only(0)) != 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(after_any_move_each_observer_has_in_view_just_what_he_has_sight_of,
                                        lay_table, clear_table),
        cmocka_unit_test_setup_teardown(the_points_of_a_trail_that_are_skipped_are_really_hidden, lay_table,
                                        clear_table),
        cmocka_unit_test_setup_teardown(handles_follow_the_places_and_not_the_list, lay_table, clear_table),
        cmocka_unit_test_setup_teardown(
            a_piece_that_is_lost_leaves_a_dated_mark_and_one_that_is_removed_leaves_none, lay_table,
            clear_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
