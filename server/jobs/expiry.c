#include "server/jobs/expiry.h"

#include "common/log.h"
#include "server/rooms/admin.h"
#include "server/rooms/task.h"
#include "server/store/inventory.h"

#include <stdlib.h>

enum { LONGEST_PAUSE_SECONDS = 60 * 60, MS_A_SECOND = 1000 };

typedef struct {
    Task task;
    int seconds;
    GameId *games;
    int left;
} Sweep;

static void after_deleting(void *task, const char *report, const Refusal *refusal) {
    (void)refusal; // the next sweep will find the game again, if it should
    if (report != NULL) {
        log_line("%s", report);
    }
    task_resume(task);
}

// One at a time, so that a long list holds up nobody's move.
static void delete_next(void *context) {
    Sweep *sweep = context;
    if (sweep->left > 0 && !sweep->task.rooms->stopping && task_wait(&sweep->task, delete_next)) {
        rooms_delete(sweep->task.rooms, sweep->games[--sweep->left], sweep->seconds, after_deleting, sweep);
    }
}

static void find_abandoned(Store *store, void *context) {
    Sweep *sweep = context;
    sweep->games = store_abandoned_games(store, sweep->seconds, &sweep->left);
}

static void sweep_now(void *task) {
    task_read(task, find_abandoned, delete_next);
}

static void sweep_later(void *context) {
    task_sleep(context, int_min(((Sweep *)context)->seconds, LONGEST_PAUSE_SECONDS) * MS_A_SECOND, sweep_now);
}

static void start_sweep(Rooms *rooms, int seconds, Stage *first);

static void finish(void *context) {
    Sweep *sweep = context;
    free(sweep->games);
    if (!sweep->task.rooms->stopping) {
        start_sweep(sweep->task.rooms, sweep->seconds, sweep_later);
    }
}

static void start_sweep(Rooms *rooms, int seconds, Stage *first) {
    Sweep sweep = {{.rooms = rooms, .finish = finish}, .seconds = seconds};
    task_start(memory_copy(&sweep, sizeof sweep), first);
}

void expiry_start(Rooms *rooms, int seconds) {
    start_sweep(rooms, seconds, sweep_now);
}
