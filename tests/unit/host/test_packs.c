// Finished games, packed. test_damage.c has real ones, and damages their packs.
#include "server/store/inventory.h"
#include "server/store/packs.h"
#include "server/store/sql.h"
#include "tests/unit/host/sample.h"

enum { FRAME_SIZE = 100 * 1000, STEPS = 70 }; // enough for several packs

static Receipt receipt_of(int revision) {
    Receipt receipt = {.body_hash = {{(uint8_t)revision}}};
    text_format(receipt.id, sizeof receipt.id, "command%d", revision);
    return receipt;
}

static char *frame_of(int revision) {
    char *text = memory_zeroed(FRAME_SIZE + 1, 1);
    text_format(text, FRAME_SIZE + 1, "%*d", FRAME_SIZE, revision);
    return text;
}

static void append(Sample *sample, int revision) {
    Phrase state = phrase("{\"n\":%d}", revision);
    Step step = {
        .revision = revision, .entry = "{}", .state = sample_state(state.text), .checkpoint = NO_SEAT};
    step.over = revision >= STEPS;
    step.earlier = revision > 1 ? json_sprintf("{\"n\":%d}", revision - 1) : NULL;
    step.frames[0] = (Frame){.seq = revision, .text = frame_of(revision), .summary = "{}"};
    Receipt receipt = receipt_of(revision);
    store_append(sample->store, &sample->game, &step, &receipt);
    free(step.frames[0].text);
    json_decref(step.earlier);
}

static void play(Sample *sample, int first, int last) {
    store_begin(sample->store);
    for (int revision = first; revision <= last; revision++) {
        append(sample, revision);
    }
    assert_settles(sample->store);
}

static void assert_whole(Sample *sample, int last) {
    assert_revision(sample->store, &sample->game, last);
    Frames frames = store_frames(sample->store, &sample->game, 0, 0, INT32_MAX, SIZE_MAX);
    assert_int_equal(frames.count, last);
    for (int revision = 1; revision <= last; revision++) {
        char *frame = frame_of(revision);
        assert_string_equal(frames.texts[revision - 1], frame);
        free(frame);
        Receipt receipt = receipt_of(revision);
        assert_int_equal(store_earlier_answer(sample->store, &sample->game, &receipt).kind, EARLIER_ACCEPTED);
    }
    frames_free(&frames);
    assert_settles(sample->store);
}

static int64_t count(const Sample *sample, const char *sql) {
    return sql_integer(sample->store, sql, NULL);
}

SAMPLE_TEST(only_a_finished_game_is_packed_and_the_file_shrinks) {
    play(sample, 1, STEPS - 1);
    sample_pack(sample->store);
    assert_int_equal(count(sample, "SELECT count(*) FROM packs"), 0);
    int64_t pages = count(sample, "PRAGMA page_count");
    play(sample, STEPS, STEPS);
    sample_pack(sample->store);
    assert_int_equal(count(sample, "SELECT (SELECT count(*) FROM steps) + count(*) FROM frames"), 0);
    assert_true(count(sample, "PRAGMA page_count") < pages / 10);
    assert_whole(sample, STEPS);
    store_erase(sample->store, sample->game.id);
    assert_int_equal(count(sample, "SELECT count(*) FROM packs"), 0);
}

SAMPLE_TEST(a_game_is_whole_wherever_packing_stops) {
    play(sample, 1, STEPS);
    while (count(sample, "SELECT count(*) FROM steps") > 0) {
        store_begin(sample->store);
        store_pack_next(sample->store);
        sample_reopen(sample); // before the commit
        assert_whole(sample, STEPS);
        store_begin(sample->store);
        store_pack_next(sample->store);
        assert_settles(sample->store);
        assert_whole(sample, STEPS);
    }
    assert_true(count(sample, "SELECT count(*) FROM packs") > 2);
    sql_run(sample->store, "DELETE FROM packs WHERE rowid = 2", NULL);
    sample_reopen(sample);
    steps_check(sample->store, &sample->game);
    assert_fails(sample->store, "damaged", "missing");
}

SAMPLE_TEST(a_packed_game_takes_more_steps_and_forgets_one_that_is_rolled_back) {
    play(sample, 1, STEPS);
    sample_pack(sample->store);
    play(sample, STEPS + 1, STEPS + 1);
    assert_whole(sample, STEPS + 1);

    store_begin(sample->store);
    append(sample, STEPS + 2);
    steps_check(sample->store, &sample->game);
    sql_fail(sample->store, "full");
    assert_fails(sample->store, "storage_failed", "full");
    assert_whole(sample, STEPS + 1);

    play(sample, STEPS + 2, STEPS + 3);
    sample_pack(sample->store);
    assert_int_equal(count(sample, "SELECT count(*) FROM steps"), 0);
    assert_whole(sample, STEPS + 3);
}

SAMPLE_TEST(damage_is_not_packed_and_so_hidden) {
    play(sample, 1, STEPS);
    sql_run(sample->store, "UPDATE frames SET frame = '{}' WHERE seq = 2", NULL);
    store_begin(sample->store);
    store_pack_next(sample->store);
    assert_fails(sample->store, "damaged", "changed on the disk");
    sample_pack(sample->store);
    assert_int_equal(count(sample, "SELECT count(*) FROM steps"), STEPS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(only_a_finished_game_is_packed_and_the_file_shrinks),
        WITH_SAMPLE(a_game_is_whole_wherever_packing_stops),
        WITH_SAMPLE(a_packed_game_takes_more_steps_and_forgets_one_that_is_rolled_back),
        WITH_SAMPLE(damage_is_not_packed_and_so_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
