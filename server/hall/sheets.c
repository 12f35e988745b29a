// POST /games/ID/sheets
#include "server/hall/routes.h"

#include "server/hall/decode.h"
#include "server/hall/secret.h"
#include "server/referee/front.h"

#include <stdlib.h>

typedef struct {
    uv_work_t work;
    Request *request;
    Room *room;
    Seat seat;
    json_t *papers;
    Refusal refusal;
} Printing;

static void end_turn(Printing *printing) {
    if (printing->papers != NULL) {
        answer_json(printing->request, 200, printing->papers);
    } else {
        answer_refusal(printing->request, &printing->refusal);
    }
    room_end_turn(printing->room);
    free(printing);
}

// On the thread pool. It is the room's turn, so the game cannot change.
static void draw(uv_work_t *work) {
    Printing *printing = work->data;
    json_t *body = decode_object(printing->request->body, printing->request->body_size, &printing->refusal);
    Field handle = field_at(field_root(body, &printing->refusal), "battle");
    printing->papers = game_battle_sheets(printing->room->game, printing->seat, handle);
    json_decref(body);
}

static void after_drawing(uv_work_t *work, int status) {
    (void)status;
    end_turn(work->data);
}

static void start_turn(void *context) {
    Printing *printing = context;
    const Room *room = printing->room;
    printing->refusal = room->failure;
    if (!refused(&printing->refusal) && secret_bearers_seat(&room->listing, printing->request->bearer.text,
                                                            &printing->seat, &printing->refusal)) {
        uv_queue_work(room->hall->loop, &printing->work, draw, after_drawing);
    } else {
        end_turn(printing);
    }
}

void route_sheets(const Call *call) {
    Room *room = room_enter(call->hall, call->game);
    Printing *printing = memory_copy(&(Printing){.request = call->request, .room = room}, sizeof *printing);
    printing->work.data = printing;
    Refusal refusal = {0};
    if (!room_queue(room, start_turn, printing, &refusal)) {
        answer_refusal(call->request, &refusal);
        free(printing);
    }
    room_release(room);
}
