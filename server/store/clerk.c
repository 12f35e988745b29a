#include "server/store/clerk.h"

#include "common/log.h"
#include <err.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/queue.h>

enum {
    READING_NS = 2 * 1000 * 1000,
    COMMITS_A_FOLD = 128,
};

typedef struct Errand {
    ErrandRun *run;
    ErrandDone *done;
    void *context;
    Refusal failure;
    STAILQ_ENTRY(Errand) link;
} Errand;

typedef STAILQ_HEAD(Errands, Errand) Errands;

struct Clerk {
    Store *store;
    uv_thread_t thread;
    uv_async_t bell;    // tells the loop that errands are finished
    uv_prepare_t round; // hands errands to the thread once a turn of the loop, so that many share a commit
    Errands new_reads;
    Errands new_writes;
    int unfinished; // the loop's own count
    atomic_bool failing;
    Errands reads_in_hand; // these two are the thread's own
    unsigned commits;

    uv_mutex_t lock; // guards all that follows
    uv_cond_t wanted;
    Errands reads;
    Errands writes;
    Errands finished;
    bool stopping;
};

static void take_all(Clerk *clerk, Errands *from, Errands *taken) {
    STAILQ_INIT(taken);
    uv_mutex_lock(&clerk->lock);
    STAILQ_CONCAT(taken, from);
    uv_mutex_unlock(&clerk->lock);
}

static void hand_back(Clerk *clerk, Errands *errands) {
    if (STAILQ_EMPTY(errands)) {
        return;
    }
    uv_mutex_lock(&clerk->lock);
    STAILQ_CONCAT(&clerk->finished, errands);
    uv_mutex_unlock(&clerk->lock);
    uv_async_send(&clerk->bell);
}

static void run_and_settle(Store *store, Errand *errand) {
    errand->run(store, errand->context);
    if (!store_settle(store, &errand->failure)) {
        log_line("%s", errand->failure.message);
    }
}

// Leaves the rest once its time is up, so that a move waits for one long read at most.
static void do_reads(Clerk *clerk) {
    Errands reads;
    Errands done = STAILQ_HEAD_INITIALIZER(done);
    take_all(clerk, &clerk->reads, &reads);
    STAILQ_CONCAT(&clerk->reads_in_hand, &reads);
    uint64_t time_up = uv_hrtime() + READING_NS;
    for (bool in_time = true; in_time && !STAILQ_EMPTY(&clerk->reads_in_hand);
         in_time = uv_hrtime() < time_up) {
        Errand *errand = STAILQ_FIRST(&clerk->reads_in_hand);
        STAILQ_REMOVE_HEAD(&clerk->reads_in_hand, link);
        run_and_settle(clerk->store, errand);
        STAILQ_INSERT_TAIL(&done, errand, link);
    }
    hand_back(clerk, &done);
}

static bool commit_together(Store *store, Errands *writes) {
    store_begin(store);
    for (Errand *errand = STAILQ_FIRST(writes); errand != NULL; errand = STAILQ_NEXT(errand, link)) {
        errand->run(store, errand->context);
    }
    return store_settle(store, &(Refusal){0});
}

static void commit_singly(Store *store, Errands *writes) {
    for (Errand *errand = STAILQ_FIRST(writes); errand != NULL; errand = STAILQ_NEXT(errand, link)) {
        store_begin(store);
        run_and_settle(store, errand);
    }
}

static void do_writes(Clerk *clerk) {
    Errands writes;
    take_all(clerk, &clerk->writes, &writes);
    if (STAILQ_EMPTY(&writes)) {
        return;
    }
    if (!commit_together(clerk->store, &writes)) {
        commit_singly(clerk->store, &writes);
    }
    clerk->failing = refused(&STAILQ_FIRST(&writes)->failure);
    hand_back(clerk, &writes);
    if (++clerk->commits % COMMITS_A_FOLD == 0) {
        store_fold_log(clerk->store);
    }
}

static bool wait_for_errands(Clerk *clerk) {
    uv_mutex_lock(&clerk->lock);
    while (STAILQ_EMPTY(&clerk->reads) && STAILQ_EMPTY(&clerk->writes) && !clerk->stopping) {
        uv_cond_wait(&clerk->wanted, &clerk->lock);
    }
    bool working = !clerk->stopping;
    uv_mutex_unlock(&clerk->lock);
    return working;
}

static void work(void *context) {
    Clerk *clerk = context;
    while (!STAILQ_EMPTY(&clerk->reads_in_hand) || wait_for_errands(clerk)) {
        do_reads(clerk);
        do_writes(clerk);
    }
}

static void report_finished(uv_async_t *bell) {
    Clerk *clerk = bell->data;
    Errands finished;
    take_all(clerk, &clerk->finished, &finished);
    for (Errand *errand = STAILQ_FIRST(&finished), *next = NULL; errand != NULL; errand = next) {
        next = STAILQ_NEXT(errand, link);
        errand->done(errand->context, refused(&errand->failure) ? &errand->failure : NULL);
        free(errand);
        clerk->unfinished--;
    }
    if (clerk->unfinished == 0) {
        uv_unref((uv_handle_t *)bell);
    }
}

static void hand_over(uv_prepare_t *round) {
    Clerk *clerk = round->data;
    uv_prepare_stop(round);
    uv_mutex_lock(&clerk->lock);
    STAILQ_CONCAT(&clerk->reads, &clerk->new_reads);
    STAILQ_CONCAT(&clerk->writes, &clerk->new_writes);
    uv_mutex_unlock(&clerk->lock);
    uv_cond_signal(&clerk->wanted);
}

static void hand_in(Clerk *clerk, Errands *queue, Errand wanted) {
    Errand *errand = memory_copy(&wanted, sizeof wanted);
    clerk->unfinished++;
    uv_ref((uv_handle_t *)&clerk->bell);
    STAILQ_INSERT_TAIL(queue, errand, link);
    uv_prepare_start(&clerk->round, hand_over);
}

void clerk_read(Clerk *clerk, ErrandRun *run, ErrandDone *done, void *context) {
    hand_in(clerk, &clerk->new_reads, (Errand){.run = run, .done = done, .context = context});
}

void clerk_write(Clerk *clerk, ErrandRun *run, ErrandDone *done, void *context) {
    hand_in(clerk, &clerk->new_writes, (Errand){.run = run, .done = done, .context = context});
}

bool clerk_is_failing(const Clerk *clerk) {
    return clerk->failing;
}

Clerk *clerk_start(uv_loop_t *loop, Store *store) {
    Clerk *clerk = memory_zeroed(1, sizeof *clerk);
    clerk->store = store;
    clerk->bell.data = clerk;
    clerk->round.data = clerk;
    uv_prepare_init(loop, &clerk->round);
    STAILQ_INIT(&clerk->new_reads);
    STAILQ_INIT(&clerk->new_writes);
    STAILQ_INIT(&clerk->reads_in_hand);
    STAILQ_INIT(&clerk->reads);
    STAILQ_INIT(&clerk->writes);
    STAILQ_INIT(&clerk->finished);
    if (uv_mutex_init(&clerk->lock) || uv_cond_init(&clerk->wanted) ||
        uv_async_init(loop, &clerk->bell, report_finished) || uv_thread_create(&clerk->thread, work, clerk)) {
        errx(EXIT_FAILURE, "The system would not start a thread.");
    }
    uv_unref((uv_handle_t *)&clerk->bell);
    return clerk;
}

static void free_clerk(uv_handle_t *bell) {
    Clerk *clerk = bell->data;
    uv_cond_destroy(&clerk->wanted);
    uv_mutex_destroy(&clerk->lock);
    free(clerk);
}

static void close_bell(uv_handle_t *round) {
    uv_close((uv_handle_t *)&((Clerk *)round->data)->bell, free_clerk);
}

void clerk_stop(Clerk *clerk) {
    uv_mutex_lock(&clerk->lock);
    clerk->stopping = true;
    uv_mutex_unlock(&clerk->lock);
    uv_cond_signal(&clerk->wanted);
    uv_thread_join(&clerk->thread);
    uv_close((uv_handle_t *)&clerk->round, close_bell);
}
