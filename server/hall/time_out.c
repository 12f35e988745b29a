#include "server/hall/time_out.h"

#include "server/hall/commit.h"

#include <stdlib.h>

enum { MS_PER_SECOND = 1000 };

typedef struct {
    Room *room;
    int seconds;
} Notice;

static void end_turn(void *room, const Refusal *failure) {
    (void)failure; // the watchman will find it overdue again
    room_end_turn(room);
}

static bool is_running(const Room *room) {
    return !refused(&room->failure) && !refused(&room->frozen) && room->countdown.state == COUNTDOWN_RUNNING;
}

static bool has_run_out(const Room *room) {
    return is_running(room) && countdown_left(room->countdown, hall_uptime(room->hall)) == 0;
}

static void start_turn(void *context) {
    Room *room = context;
    Refusal refusal = {0};
    Step *step = has_run_out(room) ? game_time_out(room->game, &refusal) : NULL;
    if (step != NULL) {
        commit_step((Commit){room, step, .done = end_turn, .context = room});
    } else {
        room_heed_refusal(room, &refusal);
        room_end_turn(room);
    }
}

void time_out_game(Hall *hall, GameId game) {
    Room *room = room_enter(hall, game);
    room_queue(room, start_turn, room, &(Refusal){0});
    room_release(room);
}

static void announce_delay(void *context) {
    Notice notice = *(Notice *)context;
    free(context);
    Step *step = is_running(notice.room) ? game_delayed(notice.room->game, notice.seconds) : NULL;
    if (step != NULL) {
        commit_step((Commit){notice.room, step, .done = end_turn, .context = notice.room});
    } else {
        room_end_turn(notice.room);
    }
}

void time_out_announce_delay(Hall *hall, Delay delay) {
    int64_t seconds = (delay.ms + MS_PER_SECOND / 2) / MS_PER_SECOND;
    Notice *notice = memory_zeroed(1, sizeof *notice);
    Room *room = room_enter(hall, delay.game);
    *notice = (Notice){room, seconds < DELAY_SECONDS_MAX ? (int)seconds : DELAY_SECONDS_MAX};
    if (!room_queue(room, announce_delay, notice, &(Refusal){0})) {
        free(notice);
    }
    room_release(room);
}
