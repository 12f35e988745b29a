#include "server/store/db_worker.h"

#include "common/log.h"
#include "server/store/packs.h"

#include <err.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/queue.h>

enum {
    READING_NS = 2 * 1000 * 1000,
    QUIET_NS = 100 * 1000 * 1000,
    QUIET_SPELLS_TO_KEEP_UNPACKED = 100,
    COMMITS_A_WAL_CHECKPOINT = 128,
    BACKLOG_MAX = 128, // writes: enough to share the cost of a commit
};

typedef struct DbJob {
    DbRun *run;
    DbDone *done;
    void *context;
    bool writes;
    Refusal failure;
    STAILQ_ENTRY(DbJob) link;
} DbJob;

typedef STAILQ_HEAD(DbJobs, DbJob) DbJobs;

struct DbWorker {
    Store *store;
    uv_thread_t thread;
    uv_async_t async;     // tells the loop that jobs are finished
    uv_prepare_t prepare; // hands jobs to the thread once a turn of the loop, so that many share a commit
    DbJobs new_reads;
    DbJobs new_writes;
    DbJobs held_back; // these three are the loop's own
    int unfinished;
    int unwritten;
    atomic_bool failing;
    DbJobs reads_taken; // these two are the thread's own
    unsigned commits;

    uv_mutex_t lock; // guards all that follows
    uv_cond_t wanted;
    DbJobs reads;
    DbJobs writes;
    DbJobs finished;
    bool stopping;
};

static void take_all(DbWorker *db, DbJobs *from, DbJobs *taken) {
    STAILQ_INIT(taken);
    uv_mutex_lock(&db->lock);
    STAILQ_CONCAT(taken, from);
    uv_mutex_unlock(&db->lock);
}

static void return_to_loop(DbWorker *db, DbJobs *jobs) {
    if (STAILQ_EMPTY(jobs)) {
        return;
    }
    uv_mutex_lock(&db->lock);
    STAILQ_CONCAT(&db->finished, jobs);
    uv_mutex_unlock(&db->lock);
    uv_async_send(&db->async);
}

static void run_and_finish(Store *store, DbJob *job) {
    job->run(store, job->context);
    if (!store_finish(store, &job->failure)) {
        log_line("%s", job->failure.message);
    }
}

// Leaves the rest once its time is up, so that a move waits for one long read at most.
static void do_reads(DbWorker *db) {
    DbJobs reads;
    DbJobs done = STAILQ_HEAD_INITIALIZER(done);
    take_all(db, &db->reads, &reads);
    STAILQ_CONCAT(&db->reads_taken, &reads);
    uint64_t time_up = uv_hrtime() + READING_NS;
    for (bool in_time = true; in_time && !STAILQ_EMPTY(&db->reads_taken); in_time = uv_hrtime() < time_up) {
        DbJob *job = STAILQ_FIRST(&db->reads_taken);
        STAILQ_REMOVE_HEAD(&db->reads_taken, link);
        run_and_finish(db->store, job);
        STAILQ_INSERT_TAIL(&done, job, link);
    }
    return_to_loop(db, &done);
}

static bool commit_together(Store *store, DbJobs *writes) {
    store_begin(store);
    for (DbJob *job = STAILQ_FIRST(writes); job != NULL; job = STAILQ_NEXT(job, link)) {
        job->run(store, job->context);
    }
    return store_finish(store, &(Refusal){0});
}

static void commit_singly(Store *store, DbJobs *writes) {
    for (DbJob *job = STAILQ_FIRST(writes); job != NULL; job = STAILQ_NEXT(job, link)) {
        store_begin(store);
        run_and_finish(store, job);
    }
}

static void do_writes(DbWorker *db) {
    DbJobs writes;
    take_all(db, &db->writes, &writes);
    if (STAILQ_EMPTY(&writes)) {
        return;
    }
    if (!commit_together(db->store, &writes)) {
        commit_singly(db->store, &writes);
    }
    db->failing = refused(&STAILQ_FIRST(&writes)->failure);
    return_to_loop(db, &writes);
    if (++db->commits % COMMITS_A_WAL_CHECKPOINT == 0) {
        store_checkpoint_wal(db->store);
    }
}

static void pack_next(Store *store) {
    Refusal failure = {0};
    store_begin(store);
    store_pack_next(store);
    if (!store_finish(store, &failure)) {
        log_line("A finished game was left unpacked. %s", failure.message);
    }
    store_checkpoint_wal(store);
}

// What can wait is done only after a spell with no job, so that a busy server spends nothing on it.
static void use_quiet_spell(Store *store, int spells) {
    if (store_has_packing(store)) {
        pack_next(store);
    } else if (spells >= QUIET_SPELLS_TO_KEEP_UNPACKED) {
        store_drop_unpacked(store);
    }
}

static bool is_idle(const DbWorker *db) {
    return STAILQ_EMPTY(&db->reads) && STAILQ_EMPTY(&db->writes) && !db->stopping;
}

static bool wait_for_jobs(DbWorker *db) {
    uv_mutex_lock(&db->lock);
    for (int spells = 0; is_idle(db);) {
        if (!store_has_packing(db->store) && !store_has_unpacked(db->store)) {
            uv_cond_wait(&db->wanted, &db->lock);
        } else if (uv_cond_timedwait(&db->wanted, &db->lock, QUIET_NS) == UV_ETIMEDOUT && is_idle(db)) {
            uv_mutex_unlock(&db->lock);
            use_quiet_spell(db->store, ++spells);
            uv_mutex_lock(&db->lock);
        }
    }
    bool working = !db->stopping;
    uv_mutex_unlock(&db->lock);
    return working;
}

static void work(void *context) {
    DbWorker *db = context;
    while (!STAILQ_EMPTY(&db->reads_taken) || wait_for_jobs(db)) {
        do_reads(db);
        do_writes(db);
    }
}

static void let_writers_go_on(DbWorker *db) {
    while (!STAILQ_EMPTY(&db->held_back) && db->unwritten < BACKLOG_MAX) {
        DbJob *job = STAILQ_FIRST(&db->held_back);
        STAILQ_REMOVE_HEAD(&db->held_back, link);
        job->done(job->context, NULL);
        free(job);
    }
}

static void report_finished(uv_async_t *async) {
    DbWorker *db = async->data;
    DbJobs finished;
    take_all(db, &db->finished, &finished);
    for (DbJob *job = STAILQ_FIRST(&finished), *next = NULL; job != NULL; job = next) {
        next = STAILQ_NEXT(job, link);
        job->done(job->context, refused(&job->failure) ? &job->failure : NULL);
        db->unfinished--;
        db->unwritten -= job->writes;
        free(job);
    }
    let_writers_go_on(db);
    if (db->unfinished == 0) {
        uv_unref((uv_handle_t *)async);
    }
}

static void pass_to_thread(uv_prepare_t *prepare) {
    DbWorker *db = prepare->data;
    uv_prepare_stop(prepare);
    uv_mutex_lock(&db->lock);
    STAILQ_CONCAT(&db->reads, &db->new_reads);
    STAILQ_CONCAT(&db->writes, &db->new_writes);
    uv_mutex_unlock(&db->lock);
    uv_cond_signal(&db->wanted);
}

static void submit(DbWorker *db, DbJobs *queue, DbJob wanted) {
    DbJob *job = memory_copy(&wanted, sizeof wanted);
    db->unfinished++;
    uv_ref((uv_handle_t *)&db->async);
    STAILQ_INSERT_TAIL(queue, job, link);
    uv_prepare_start(&db->prepare, pass_to_thread);
}

void db_read(DbWorker *db, DbRun *run, DbDone *done, void *context) {
    submit(db, &db->new_reads, (DbJob){.run = run, .done = done, .context = context});
}

void db_write(DbWorker *db, DbRun *run, DbDone *done, void *context) {
    db->unwritten++;
    submit(db, &db->new_writes, (DbJob){.run = run, .done = done, .context = context, .writes = true});
}

void db_wait_for_backlog(DbWorker *db, DbDone *done, void *context) {
    if (STAILQ_EMPTY(&db->held_back) && db->unwritten < BACKLOG_MAX) {
        done(context, NULL);
        return;
    }
    DbJob *job = memory_copy(&(DbJob){.done = done, .context = context}, sizeof *job);
    STAILQ_INSERT_TAIL(&db->held_back, job, link);
}

bool db_is_failing(const DbWorker *db) {
    return db->failing;
}

DbWorker *db_worker_start(uv_loop_t *loop, Store *store) {
    DbWorker *db = memory_zeroed(1, sizeof *db);
    db->store = store;
    db->async.data = db;
    db->prepare.data = db;
    uv_prepare_init(loop, &db->prepare);
    STAILQ_INIT(&db->held_back);
    STAILQ_INIT(&db->new_reads);
    STAILQ_INIT(&db->new_writes);
    STAILQ_INIT(&db->reads_taken);
    STAILQ_INIT(&db->reads);
    STAILQ_INIT(&db->writes);
    STAILQ_INIT(&db->finished);
    if (uv_mutex_init(&db->lock) || uv_cond_init(&db->wanted) ||
        uv_async_init(loop, &db->async, report_finished) || uv_thread_create(&db->thread, work, db)) {
        errx(EXIT_FAILURE, "The system would not start a thread.");
    }
    uv_unref((uv_handle_t *)&db->async);
    return db;
}

static void free_worker(uv_handle_t *async) {
    DbWorker *db = async->data;
    uv_cond_destroy(&db->wanted);
    uv_mutex_destroy(&db->lock);
    free(db);
}

static void close_async(uv_handle_t *prepare) {
    uv_close((uv_handle_t *)&((DbWorker *)prepare->data)->async, free_worker);
}

void db_worker_stop(DbWorker *db) {
    uv_mutex_lock(&db->lock);
    db->stopping = true;
    uv_mutex_unlock(&db->lock);
    uv_cond_signal(&db->wanted);
    uv_thread_join(&db->thread);
    uv_close((uv_handle_t *)&db->prepare, close_async);
}
