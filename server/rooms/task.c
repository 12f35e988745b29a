#include "server/rooms/task.h"

#include <stdlib.h>

typedef struct Sleep {
    uv_timer_t timer;
    Task *task;
    LIST_ENTRY(Sleep) link;
} Sleep;

// Returns the parent, if there is one.
static Task *finish(Task *task) {
    Task *parent = task->parent;
    task_unlock(task);
    if (task->finish != NULL) {
        task->finish(task);
    }
    if (parent != NULL) {
        parent->refusal = task->refusal;
    }
    task_hold(task, NULL);
    free(task);
    return parent;
}

// A loop, so that waits which end at once do not pile up on the stack. False if the task must wait.
static bool run_stages(Task *task) {
    task->running = true;
    while (!task->waiting && task->next != NULL && !refused(&task->refusal)) {
        Stage *stage = task->next;
        task->next = NULL;
        stage(task);
    }
    task->running = false;
    return !task->waiting;
}

void task_resume(void *task) {
    for (Task *each = task; each != NULL; each = !each->running && run_stages(each) ? finish(each) : NULL) {
        each->waiting = false;
    }
}

void task_start(Task *task, Stage *first) {
    task->next = first;
    task_resume(task);
}

bool task_wait(Task *task, Stage *next) {
    task->next = next;
    task->waiting = !refused(&task->refusal);
    return task->waiting;
}

// After a refusal the child is only finished, which frees what it was given.
void task_spawn(Task *task, Task *child, Stage *first, Stage *next) {
    child->rooms = task->rooms;
    child->parent = task;
    child->refusal = task->refusal;
    task_wait(task, next);
    task_start(child, first);
}

void task_unlock(Task *task) {
    if (task->has_lock) {
        task->has_lock = false;
        room_unlock(task->room);
    }
}

void task_hold(Task *task, Room *room) {
    if (room != NULL) {
        room_hold(room);
    }
    if (task->room != NULL) {
        task_unlock(task);
        room_release(task->room);
    }
    task->room = room;
}

static void after_locking(void *context) {
    Task *task = context;
    task->has_lock = true;
    if (!task->takes_failed_room) {
        task->refusal = task->room->failure;
    }
    task_resume(task);
}

void task_lock(Task *task, Room *room, Stage *next) {
    if (task_wait(task, next)) {
        task_hold(task, room);
        task->waiter = (RoomWaiter){.granted = after_locking, .context = task};
        if (!room_lock(room, &task->waiter, &task->refusal)) {
            task_resume(task);
        }
    }
}

static void after_db(void *context, const Refusal *failure) {
    Task *task = context;
    if (failure != NULL) {
        task->refusal = *failure;
    }
    task_resume(task);
}

void task_read(Task *task, DbRun *run, Stage *next) {
    if (task_wait(task, next)) {
        db_read(task->rooms->db, run, after_db, task);
    }
}

void task_write(Task *task, DbRun *run, Stage *next) {
    if (task_wait(task, next)) {
        db_write(task->rooms->db, run, after_db, task);
    }
}

void task_wait_for_backlog(Task *task, Stage *next) {
    if (task_wait(task, next)) {
        db_wait_for_backlog(task->rooms->db, after_db, task);
    }
}

static void on_pool(uv_work_t *work) {
    Task *task = work->data;
    Microseconds before = effort_so_far();
    task->on_pool(task);
    task->pool_time += effort_so_far() - before;
}

static void after_pool(uv_work_t *work, int status) {
    (void)status;
    task_resume(work->data);
}

void task_work(Task *task, Stage *run, Stage *next) {
    if (task_wait(task, next)) {
        task->on_pool = run;
        task->work.data = task;
        uv_queue_work(task->rooms->loop, &task->work, on_pool, after_pool);
    }
}

void task_work_on(Task *task, const Game *game, Stage *run, Stage *next) {
    if (!game_is_quick(game)) {
        game_unpack(game);
        task_work(task, run, next);
    } else if (task_wait(task, next)) {
        run(task);
        task_resume(task);
    }
}

static void free_sleep(uv_handle_t *timer) {
    free(timer);
}

static void wake(uv_timer_t *timer) {
    Sleep *sleep = (Sleep *)timer;
    LIST_REMOVE(sleep, link);
    uv_close((uv_handle_t *)timer, free_sleep);
    tasks_may_go_on(sleep->task->rooms, &sleep->task->refusal);
    task_resume(sleep->task);
}

void task_sleep(Task *task, int milliseconds, Stage *next) {
    if (tasks_may_go_on(task->rooms, &task->refusal) && task_wait(task, next)) {
        Sleep *sleep = memory_copy(&(Sleep){.task = task}, sizeof *sleep);
        LIST_INSERT_HEAD(&task->rooms->sleeping, sleep, link);
        uv_timer_init(task->rooms->loop, &sleep->timer);
        uv_timer_start(&sleep->timer, wake, (uint64_t)milliseconds, 0);
    }
}

void tasks_stop(Rooms *rooms) {
    rooms->stopping = true;
    while (!LIST_EMPTY(&rooms->sleeping)) {
        wake(&LIST_FIRST(&rooms->sleeping)->timer);
    }
}

bool tasks_may_go_on(const Rooms *rooms, Refusal *refusal) {
    return !rooms->stopping || refuse(refusal, "busy", "The server is stopping. Try again soon.");
}
