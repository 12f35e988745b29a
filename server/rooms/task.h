// Work that has to wait: for a room's lock, the database, the thread pool, a timer or another task.
//
// A task is a chain of stages, each a function that runs on the loop. A stage ends by starting at most one
// wait, which names the next stage. The task is over when a stage starts none, or as soon as there is a
// refusal: no later wait is begun and no later stage runs, so a stage need not test for one. Then the room is
// unlocked, `finish` is called, and the task is freed.
#pragma once

#include "common/effort.h"
#include "server/rooms/room.h"

// It is given the task, which is the first member of a struct that holds the rest of its state.
typedef void Stage(void *task);

typedef struct Task Task;

struct Task {
    Rooms *rooms;
    Stage *finish; // optional; the room is still held
    Refusal refusal;
    Room *room;             // held until the task is over
    bool takes_failed_room; // or else a game that cannot be loaded is a refusal
    Microseconds pool_time; // that task_work has taken

    Task *parent; // the rest is task.c's own
    Stage *next;
    bool running;
    bool waiting;
    bool has_lock;
    RoomWaiter waiter;
    Stage *on_pool;
    uv_work_t work;
};

// Takes a task that is on the heap, and may finish it before returning.
void task_start(Task *task, Stage *first);

// Makes the room the task's, in place of any other, which it unlocks.
void task_hold(Task *task, Room *room);
void task_unlock(Task *task);

// The waits. In each, `next` may be NULL.

// Holds the room, and keeps its lock until the task is over.
void task_lock(Task *task, Room *room, Stage *next);

// `run` is as in db_worker.h, and may refuse. A failure of the store takes the place of its refusal.
void task_read(Task *task, DbRun *run, Stage *next);
void task_write(Task *task, DbRun *run, Stage *next);

// As db_wait_for_backlog.
void task_wait_for_backlog(Task *task, Stage *next);

// `run` is called on the thread pool, and may refuse. With the lock, the game cannot change meanwhile.
void task_work(Task *task, Stage *run, Stage *next);

// The same for work on a game whose lock is held, but at once and on the loop if it is sure to be quick.
void task_work_on(Task *task, const Game *game, Stage *run, Stage *next);

// Refuses if the server stops first.
void task_sleep(Task *task, int milliseconds, Stage *next);

// Starts the child. Whatever refusal its `finish` leaves becomes the parent's.
void task_spawn(Task *task, Task *child, Stage *first, Stage *next);

// For any other wait: false after a refusal, and otherwise task_resume must follow, now or later.
bool task_wait(Task *task, Stage *next);
void task_resume(void *task);

// No more time-outs, alerts or computer's moves are begun, and every sleep is cut short. So the loop runs out
// of work once the connections are closed.
void tasks_stop(Rooms *rooms);

// False with a refusal after tasks_stop. Any thread may ask.
bool tasks_may_go_on(const Rooms *rooms, Refusal *refusal);
