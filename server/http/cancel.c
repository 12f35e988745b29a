// POST /games/ID/cancel
//
// Deletes a game that is still waiting for a player. It has the room's lock, so nobody can sit down between
// the check and the deletion.
#include "server/http/handlers.h"

#include "common/log.h"
#include "server/rooms/invitations.h"
#include "server/rooms/load.h"
#include "server/store/inventory.h"

static void reply(void *context) {
    Call *call = context;
    Room *room = call->task.room;
    log_line("Game %s was cancelled before it started.", room->listing.id.text);
    call_reply_json(call, json_pack("{ss}", "id", room->listing.id.text));
    room_set_deleted(room, "This game was cancelled before it started.");
}

static void erase(Store *store, void *call) {
    store_erase(store, ((Call *)call)->game);
}

// One of two players could as well resign. One of several must not undo the game for all the rest.
static void cancel(void *context) {
    Call *call = context;
    const Room *room = call->task.room;
    Seat seat = 0;
    if (!call_find_seat(call, &room->listing, &seat)) {
        return;
    }
    if (room_has_started(room)) {
        refuse(&call->task.refusal, "started", "The game has started, so it can no longer be cancelled.");
    } else if ((game_is_campaign(room->game) || room->listing.seating.seats > SEATS_MIN) &&
               !invitations_are_theirs(room, seat)) {
        refuse(&call->task.refusal, "not_allowed", "Only the umpire, or whoever made this %s, can cancel it.",
               game_is_campaign(room->game) ? "campaign" : "game");
    }
    task_write(&call->task, erase, reply);
}

static void begin(void *call) {
    task_lock_game(call, ((Call *)call)->game, cancel);
}

const Handler CANCEL_GAME = {.start = begin};
