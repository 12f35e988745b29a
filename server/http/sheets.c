// POST /games/ID/sheets
#include "server/http/handlers.h"

#include "server/referee/front.h"
#include "server/rooms/load.h"

static void draw(void *context) {
    Call *call = context;
    const Room *room = call->task.room;
    Seat seat = 0;
    if (call_find_seat(call, &room->listing, &seat)) {
        json_t *body = call_body(call);
        Field handle = field_at(field_root(body, &call->task.refusal), "battle");
        call_reply_json(call, game_battle_sheets(room->game, seat, handle));
        json_decref(body);
    }
}

static void draw_on_pool(void *task) {
    task_work(task, draw, NULL);
}

static void begin(void *call) {
    task_lock_game(call, ((Call *)call)->game, draw_on_pool);
}

const Handler PRINT_SHEETS = {.start = begin};
