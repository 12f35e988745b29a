// The database worker's thread: shared commits, and failures that stay with the job that caused them.
#include "server/store/db_worker.h"
#include "server/store/sql.h"
#include "tests/unit/host/sample.h"

#include <sys/stat.h>

enum { GAMES = 8 };

typedef struct {
    Listing game;
    int revision;
    int commits_when_done;
    const char *failure;
} Write;

static int commits;
static uv_sem_t gate;

static int count_commit(void *context) {
    (void)context;
    commits++;
    return 0;
}

static void wait_at_gate(Store *store, void *context) {
    (void)store;
    (void)context;
    uv_sem_wait(&gate);
}

static void pass_gate(void *context, const Refusal *failure) {
    (void)context;
    assert_null(failure);
}

static void append(Store *store, void *context) {
    const Write *write = context;
    sample_append(store, &write->game, write->revision, NULL);
}

static void note_result(void *context, const Refusal *failure) {
    Write *write = context;
    write->commits_when_done = commits;
    write->failure = failure ? failure->code : NULL;
}

static void make_games(Store *store, Write *writes) {
    for (int i = 0; i < GAMES; i++) {
        writes[i] = (Write){.game = sample_game(store, phrase("%d", i).text), .revision = 1};
    }
}

static void finish_and_stop(DbWorker *db) {
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    db_worker_stop(db);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(uv_default_loop()), 0);
}

// The writes pile up behind a read that is held, as they would behind a slow disk.
static void write_at_once(Store *store, Write *writes) {
    commits = 0;
    sqlite3_commit_hook(store->database, count_commit, NULL);
    uv_sem_init(&gate, 0);
    DbWorker *db = db_worker_start(uv_default_loop(), store);
    db_read(db, wait_at_gate, pass_gate, NULL);
    for (int i = 0; i < GAMES; i++) {
        db_write(db, append, note_result, &writes[i]);
    }
    uv_sem_post(&gate);
    finish_and_stop(db);
    uv_sem_destroy(&gate);
}

SAMPLE_TEST(many_games_share_one_commit) {
    Write writes[GAMES];
    make_games(sample->store, writes);
    write_at_once(sample->store, writes);
    for (int i = 0; i < GAMES; i++) {
        assert_null(writes[i].failure);
        assert_int_equal(writes[i].commits_when_done, 1);
        assert_revision(sample->store, &writes[i].game, 1);
    }
}

SAMPLE_TEST(one_bad_write_fails_alone) {
    const int bad = GAMES / 2;
    Write writes[GAMES];
    make_games(sample->store, writes);
    writes[bad].revision = 2;
    write_at_once(sample->store, writes);
    for (int i = 0; i < GAMES; i++) {
        assert_int_equal(text_equal(writes[i].failure, "storage_failed"), i == bad);
        assert_revision(sample->store, &writes[i].game, i == bad ? 0 : 1);
    }
}

enum { RUSH = 400 };

static struct {
    DbWorker *db;
    int writers[RUSH];
    int begun;
    int written;
    int most_waiting;
} rush;

static void write_nothing(Store *store, void *context) {
    (void)store;
    (void)context;
}

static void count_written(void *context, const Refusal *failure) {
    pass_gate(context, failure);
    rush.written++;
}

static void begin_writing(void *writer, const Refusal *failure) {
    assert_null(failure);
    assert_ptr_equal(writer, &rush.writers[rush.begun++]);
    rush.most_waiting = int_max(rush.most_waiting, rush.begun - rush.written);
    db_write(rush.db, write_nothing, count_written, NULL);
}

SAMPLE_TEST(a_rush_of_writers_is_held_back_and_then_served_in_order) {
    rush.db = db_worker_start(uv_default_loop(), sample->store);
    for (int i = 0; i < RUSH; i++) {
        db_wait_for_backlog(rush.db, begin_writing, &rush.writers[i]);
    }
    finish_and_stop(rush.db);
    assert_int_equal(rush.written, RUSH);
    assert_in_range(rush.most_waiting, GAMES, RUSH / 2);
}

static off_t log_size(const Sample *sample) {
    struct stat log;
    assert_int_equal(stat(phrase("%s-wal", sample->database.text).text, &log), 0);
    return log.st_size;
}

static void write_one_by_one(DbWorker *db, Write *write, int last_revision) {
    while (write->revision < last_revision) {
        write->revision++;
        db_write(db, append, note_result, write);
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
        assert_null(write->failure);
    }
}

SAMPLE_TEST(a_trickle_of_commits_keeps_the_log_short) {
    Write write = {.game = sample->game};
    DbWorker *db = db_worker_start(uv_default_loop(), sample->store);
    write_one_by_one(db, &write, 150);
    off_t early = log_size(sample);
    write_one_by_one(db, &write, 450);
    finish_and_stop(db);
    assert_in_range(log_size(sample), early, early * 3 / 2);
    assert_revision(sample->store, &write.game, 450);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(many_games_share_one_commit),
        WITH_SAMPLE(one_bad_write_fails_alone),
        WITH_SAMPLE(a_rush_of_writers_is_held_back_and_then_served_in_order),
        WITH_SAMPLE(a_trickle_of_commits_keeps_the_log_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
