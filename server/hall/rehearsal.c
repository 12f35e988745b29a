#include "server/hall/rehearsal.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/store/stages.h"

#include <stdlib.h>

typedef struct {
    uv_work_t work;
    Guest *guest;
    int revision; // that a rewind would go back to, or 0
    char *state;  // of that revision
    char *answer;
    Refusal refusal;
    Microseconds effort;
} Rehearsal;

static void finish(Rehearsal *rehearsal) {
    Guest *guest = rehearsal->guest;
    guest_charge(guest, rehearsal->effort);
    if (refused(&rehearsal->refusal)) {
        guest_refuse(guest, &rehearsal->refusal);
    } else if (guest->stage == GUEST_LIVE) {
        net_send(guest->connection, rehearsal->answer);
    }
    free(rehearsal->state);
    free(rehearsal->answer);
    free(rehearsal);
    room_end_turn(guest->room);
    guest_carry_on(guest);
}

// On the thread pool. It is the room's turn, so the game cannot change.
static void rehearse(uv_work_t *work) {
    Rehearsal *rehearsal = work->data;
    const Guest *guest = rehearsal->guest;
    Microseconds before = effort_so_far();
    json_t *body = game_answer(guest->room->game, UMPIRE, guest->message, &rehearsal->refusal);
    if (body != NULL) {
        json_t *answer = guest_answer(guest, body);
        rehearsal->answer = wire_dump(answer);
        json_decref(answer);
    }
    rehearsal->effort += effort_so_far() - before;
}

static void after_rehearsing(uv_work_t *work, int status) {
    (void)status;
    Rehearsal *rehearsal = work->data;
    game_lend_stage(rehearsal->guest->room->game, 0, NULL);
    finish(rehearsal);
}

static void take_to_the_pool(void *context, const Refusal *failure) {
    Rehearsal *rehearsal = context;
    Room *room = rehearsal->guest->room;
    if (failure != NULL) {
        rehearsal->refusal = *failure;
        finish(rehearsal);
        return;
    }
    game_lend_stage(room->game, rehearsal->revision, rehearsal->state);
    uv_queue_work(room->hall->loop, &rehearsal->work, rehearse, after_rehearsing);
}

static void read_stage(Store *store, void *context) {
    Rehearsal *rehearsal = context;
    Microseconds before = effort_so_far();
    rehearsal->state = store_stage(store, &rehearsal->guest->room->listing, rehearsal->revision);
    rehearsal->effort = effort_so_far() - before;
}

static void start_turn(void *context) {
    Guest *guest = context;
    Rehearsal *rehearsal = memory_copy(&(Rehearsal){.guest = guest}, sizeof *rehearsal);
    rehearsal->work.data = rehearsal;
    rehearsal->revision = game_stage_wanted(UMPIRE, json_object_get(guest->message, "command"));
    if (rehearsal->revision > 0) {
        clerk_read(guest->hall->clerk, read_stage, take_to_the_pool, rehearsal);
    } else {
        take_to_the_pool(rehearsal, NULL);
    }
}

bool rehearsal_begin(Guest *guest) {
    if (guest->viewer != UMPIRE || !lookup_is(guest->message, "ask", "preview") ||
        json_is_false(json_object_get(guest->message, "sides"))) {
        return false;
    }
    Refusal refusal = {0};
    if (!guest_queue(guest, start_turn, &refusal)) {
        guest_refuse(guest, &refusal);
    }
    return true;
}
