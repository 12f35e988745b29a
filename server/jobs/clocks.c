#include "server/jobs/clocks.h"

#include "server/rooms/commit.h"
#include "server/rooms/load.h"

enum { MS_PER_SECOND = 1000 };

typedef struct {
    Task task;
    Delay delay;
    Stage *with_lock;
    Seats late;
} ClockTask;

static bool is_running(const Room *room) {
    return !refused(&room->frozen) && room->countdown.state == COUNTDOWN_RUNNING;
}

static Step *make_time_out(const Game *game, void *task, Refusal *refusal) {
    return game_time_out(game, ((ClockTask *)task)->late, refusal);
}

static void time_out(void *context) {
    Task *task = context;
    ClockTask *clock = context;
    clock->late = countdown_late(&task->room->countdown, rooms_uptime(task->rooms));
    if (is_running(task->room) && clock->late != 0) {
        commit_step(task, (Commit){.make = make_time_out}, NULL);
    }
}

static void announce_delay(void *context) {
    Task *task = context;
    int64_t rounded = (((ClockTask *)context)->delay.ms + MS_PER_SECOND / 2) / MS_PER_SECOND;
    int seconds = rounded < DELAY_SECONDS_MAX ? (int)rounded : DELAY_SECONDS_MAX;
    Step *step = is_running(task->room) ? game_delayed(task->room->game, seconds) : NULL;
    if (step != NULL) {
        commit_step(task, (Commit){.step = step}, NULL);
    }
}

static void lock_game(void *context) {
    ClockTask *clock = context;
    task_lock_game(&clock->task, clock->delay.game, clock->with_lock);
}

static void start(ClockTask clock) {
    task_start(memory_copy(&clock, sizeof clock), lock_game);
}

void clock_time_out(Rooms *rooms, GameId game) {
    start((ClockTask){{.rooms = rooms}, {.game = game}, .with_lock = time_out});
}

void clock_announce_delay(Rooms *rooms, Delay delay) {
    start((ClockTask){{.rooms = rooms}, delay, .with_lock = announce_delay});
}
