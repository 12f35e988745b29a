// A guest's commands and queries.
#include "server/hall/guest.h"

#include "protocol/lookup.h"
#include "server/hall/invitations.h"
#include "server/hall/look_back.h"
#include "server/hall/order.h"
#include "server/hall/rehearsal.h"

json_t *guest_answer(const Guest *guest, json_t *body) {
    json_t *answer = json_pack("{ss ss}", "type", "answer", "id", guest->id);
    json_object_update_missing_new(answer, body);
    return answer;
}

static void end_turn(Guest *guest) {
    room_end_turn(guest->room);
    guest_carry_on(guest);
}

static void answer_command(void *context, const Refusal *refusal) {
    Guest *guest = context;
    if (refusal != NULL) {
        guest_refuse(guest, refusal);
    } else {
        guest_acknowledge(guest);
    }
    end_turn(guest);
}

static void pass_on(Guest *guest, json_t *history, const Refusal *failure) {
    (void)history;
    if (failure != NULL) {
        answer_command(guest, failure);
        return;
    }
    json_t *command = guest->message;
    guest->message = NULL;
    json_object_del(command, "type");
    json_object_del(command, "id");
    order_give(guest->room, guest->viewer, guest->id, command, answer_command, guest);
    json_decref(command);
}

static void give_command(void *context) {
    Guest *guest = context;
    if (guest->stage != GUEST_LIVE) {
        end_turn(guest); // his token may have been replaced while he waited
    } else if (!look_back(guest, pass_on)) {
        pass_on(guest, NULL, NULL);
    }
}

void guest_command(Guest *guest) {
    Refusal refusal = {0};
    if (guest->viewer == SPECTATORS) {
        game_takes_commands(guest->room->game, SPECTATORS, &refusal); // for the referee's words
    } else {
        guest_charge(guest, guest->command_price);
        guest_queue(guest, give_command, &refusal);
    }
    if (refused(&refusal)) {
        guest_refuse(guest, &refusal);
    }
}

static json_t *find_answer(const Guest *guest, json_t *history, Refusal *refusal) {
    if (history != NULL) {
        return json_pack("{sO}", "steps", history);
    }
    if (lookup_is(guest->message, "ask", "invitations") && invitations_are_his(guest->room, guest->viewer)) {
        return invitations_unused(guest->room, guest->viewer);
    }
    return game_answer(guest->room->game, guest->viewer, guest->message, refusal);
}

static void send_answer(Guest *guest, json_t *history, Refusal refusal) {
    json_t *body = refused(&refusal) ? NULL : find_answer(guest, history, &refusal);
    if (body == NULL) {
        guest_refuse(guest, &refusal);
        return;
    }
    guest_send(guest, guest_answer(guest, body));
}

// It is answered from the asker's knowledge, so its time tells him nothing.
static void answer_query(Guest *guest, json_t *history, Refusal refusal) {
    Microseconds before = effort_so_far();
    send_answer(guest, history, refusal);
    guest_charge(guest, effort_so_far() - before);
}

static void answer_at_last(Guest *guest, json_t *history, const Refusal *failure) {
    answer_query(guest, history, failure ? *failure : (Refusal){0});
    guest_carry_on(guest);
}

void guest_query(Guest *guest) {
    if (!rehearsal_begin(guest) && !look_back(guest, answer_at_last)) {
        answer_query(guest, NULL, (Refusal){0});
    }
}
