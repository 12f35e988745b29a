#include "server/hall/time_out.h"

#include "server/hall/commit.h"

static void end_turn(void *room, const Refusal *failure) {
    (void)failure; // the watchman will find it overdue again
    room_end_turn(room);
}

static bool has_run_out(const Room *room) {
    return !refused(&room->failure) && !refused(&room->frozen) &&
           room->countdown.state == COUNTDOWN_RUNNING &&
           countdown_left(room->countdown, hall_uptime(room->hall)) == 0;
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
