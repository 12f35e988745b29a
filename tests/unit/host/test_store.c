// Games, steps and receipts.
#include "server/store/inventory.h"
#include "server/store/sql.h"
#include "tests/unit/host/sample.h"

#include <signal.h>
#include <sys/resource.h>

static void commit_step(Sample *sample, int revision, const Receipt *receipt) {
    store_begin(sample->store);
    sample_append(sample->store, &sample->game, revision, receipt);
    assert_settles(sample->store);
}

static int count_frames(Sample *sample, Seat viewer, int after, int last, size_t bytes) {
    Frames frames = store_frames(sample->store, &sample->game, viewer, after, last, bytes);
    for (int i = 0; i < frames.count; i++) {
        assert_string_equal(frames.texts[i], phrase("{\"n\":%d}", after + 1 + i).text);
    }
    int count = frames.count;
    frames_free(&frames);
    return count;
}

SAMPLE_TEST(a_game_comes_back_as_it_was_stored) {
    commit_step(sample, 1, NULL);
    store_set_token(sample->store, &sample->game, 0, &(Digest){{9}});
    sample_reopen(sample);

    Listing found = store_find(sample->store, (GameId){"first"});
    assert_int_equal(found.seating.seats, 2);
    assert_string_equal(listing_role(&found, 0), "west");
    assert_true(found.seats[0].claimed && !found.seats[0].computer);
    assert_true(found.seats[1].computer && !found.seats[1].claimed);
    assert_memory_equal(&found.seats[0].invite_hash, &(Digest){{1}}, DIGEST_SIZE);
    assert_memory_equal(&found.seats[0].token_hash, &(Digest){{9}}, DIGEST_SIZE);
    assert_revision(sample->store, &found, 1);

    Saved saved = store_saved(sample->store, &found);
    assert_string_equal(saved.scenario, "{\"name\":\"sample\"}");
    assert_memory_equal(&saved.dice_key, &(Digest){{7}}, DIGEST_SIZE);
    saved_free(&saved);
    assert_int_equal(store_find(sample->store, (GameId){"' OR 1 --"}).number, 0);
}

SAMPLE_TEST(a_step_must_follow_the_stored_revision) {
    commit_step(sample, 1, NULL);
    for (int revision = 1; revision <= 3; revision += 2) {
        store_begin(sample->store);
        sample_append(sample->store, &sample->game, revision, NULL);
        assert_fails(sample->store, "storage_failed", "not at the revision expected");
    }
    assert_revision(sample->store, &sample->game, 1);
}

SAMPLE_TEST(a_step_is_stored_whole_or_not_at_all) {
    Receipt receipt = {.id = "once"};
    commit_step(sample, 1, &receipt);
    store_begin(sample->store);
    sample_append(sample->store, &sample->game, 2, &receipt);
    assert_fails(sample->store, "storage_failed", "UNIQUE");
    assert_revision(sample->store, &sample->game, 1);
    assert_int_equal(count_frames(sample, 0, 0, 9, SIZE_MAX), 1);
}

SAMPLE_TEST(a_full_disk_loses_nothing_and_is_got_over) {
    commit_step(sample, 1, NULL);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max});
    store_begin(sample->store);
    sample_append(sample->store, &sample->game, 2, NULL);
    bool committed = store_finish(sample->store, &(Refusal){0});
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(committed);
    assert_revision(sample->store, &sample->game, 1);
    commit_step(sample, 2, NULL);
    sample_reopen(sample);
    assert_revision(sample->store, &sample->game, 2);
}

SAMPLE_TEST(frames_are_read_by_range_and_by_size) {
    for (int revision = 1; revision <= 5; revision++) {
        commit_step(sample, revision, NULL);
    }
    assert_int_equal(count_frames(sample, 0, 0, 5, SIZE_MAX), 5);
    assert_int_equal(count_frames(sample, 0, 1, 3, SIZE_MAX), 2);
    assert_int_equal(count_frames(sample, 0, 2, 5, 1), 1);
    assert_int_equal(count_frames(sample, 0, 5, 5, SIZE_MAX), 0);
    assert_settles(sample->store);
    assert_int_equal(count_frames(sample, SPECTATORS, 0, 5, SIZE_MAX), 0);
    assert_fails(sample->store, "damaged", "frames are missing");
}

static int earlier_answer_of(Sample *sample, Receipt receipt) {
    return store_earlier_answer(sample->store, &sample->game, &receipt).kind;
}

SAMPLE_TEST(an_id_belongs_to_one_seat_of_one_game) {
    Receipt receipt = {0, "a", {{1}}};
    commit_step(sample, 1, &receipt);
    assert_int_equal(earlier_answer_of(sample, receipt), EARLIER_ACCEPTED);
    assert_int_equal(earlier_answer_of(sample, (Receipt){0, "a", {{2}}}), EARLIER_OTHER_BODY);
    assert_int_equal(earlier_answer_of(sample, (Receipt){0, "b", {{1}}}), EARLIER_NONE);
    assert_int_equal(earlier_answer_of(sample, (Receipt){1, "a", {{1}}}), EARLIER_NONE);
    sample->game = sample_game(sample->store, "second");
    assert_int_equal(earlier_answer_of(sample, receipt), EARLIER_NONE);
}

static Receipt numbered(Seat seat, int number) {
    Receipt receipt = {.seat = seat};
    text_format(receipt.id, sizeof receipt.id, "%d", number);
    return receipt;
}

static void keep_refusal(Sample *sample, Receipt receipt) {
    store_keep_refusal(sample->store, &sample->game, &receipt, &(Refusal){"illegal", "Not there."});
}

SAMPLE_TEST(each_seat_keeps_its_latest_refusals) {
    store_begin(sample->store);
    keep_refusal(sample, numbered(1, 0));
    for (int number = 0; number <= REFUSALS_KEPT; number++) {
        keep_refusal(sample, numbered(0, number));
    }
    assert_settles(sample->store);
    assert_int_equal(earlier_answer_of(sample, numbered(0, 0)), EARLIER_NONE);
    assert_int_equal(earlier_answer_of(sample, numbered(0, 1)), EARLIER_REFUSED);
    assert_int_equal(earlier_answer_of(sample, (Receipt){0, "1", {{2}}}), EARLIER_NONE);

    EarlierAnswer other_seat = store_earlier_answer(sample->store, &sample->game, &(Receipt){1, "0", {{0}}});
    assert_string_equal(other_seat.code, "illegal");
    assert_string_equal(other_seat.message, "Not there.");
}

static int games_for_the_computer(Sample *sample, int revision, Seat asked) {
    Step step = {.revision = revision, .entry = "{}", .state = sample_state("{}"), .checkpoint = NO_SEAT};
    for (Seat seat = 0; seat < SIDES; seat++) {
        step.frames[seat] = (Frame){.seq = revision, .text = "{}", .summary = "{}", .asked = seat == asked};
    }
    store_append(sample->store, &sample->game, &step, NULL);
    int count = 0;
    free(store_computers_turn(sample->store, &count));
    assert_settles(sample->store);
    return count;
}

SAMPLE_TEST(the_computers_turn_is_found_from_the_latest_summary) {
    assert_int_equal(games_for_the_computer(sample, 1, 1), 1);
    assert_int_equal(games_for_the_computer(sample, 2, 0), 0);
}

SAMPLE_TEST(a_game_is_abandoned_only_once_it_is_old_enough) {
    enum { DAY = 24 * 60 * 60 };
    sql_script(sample->store, "UPDATE games SET created = unixepoch('now', '-31 days')");
    assert_true(store_is_abandoned(sample->store, sample->game.id, 30 * DAY));
    assert_false(store_is_abandoned(sample->store, sample->game.id, 32 * DAY));
    assert_settles(sample->store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(a_game_comes_back_as_it_was_stored),
        WITH_SAMPLE(a_step_must_follow_the_stored_revision),
        WITH_SAMPLE(a_step_is_stored_whole_or_not_at_all),
        WITH_SAMPLE(a_full_disk_loses_nothing_and_is_got_over),
        WITH_SAMPLE(frames_are_read_by_range_and_by_size),
        WITH_SAMPLE(an_id_belongs_to_one_seat_of_one_game),
        WITH_SAMPLE(each_seat_keeps_its_latest_refusals),
        WITH_SAMPLE(the_computers_turn_is_found_from_the_latest_summary),
        WITH_SAMPLE(a_game_is_abandoned_only_once_it_is_old_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
