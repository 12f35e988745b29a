// POST /games/ID/cancel
//
// Deletes a game that is still waiting for a player. It does so in the game's turn, so nobody can sit down
// between the check and the deletion.
#include "server/hall/routes.h"

#include "common/log.h"
#include "server/hall/invitations.h"
#include "server/hall/removal.h"
#include "server/hall/secret.h"
#include "server/store/census.h"

#include <stdlib.h>

typedef struct {
    Request *request;
    Room *room;
} Cancellation;

// A seat that an umpire has emptied since keeps its player's name.
static bool has_started(const Room *room) {
    const json_t *seats = json_object_get(game_view(room->game, SPECTATORS), "seats");
    FOR_SEATS (seat, room->listing.seating) {
        if (json_object_get(json_object_get(seats, listing_role(&room->listing, seat)), "player") == NULL) {
            return false;
        }
    }
    return true;
}

// A player of a battle could as well resign it. One commander must not undo a campaign for all the rest.
static bool may_cancel(const Room *room, const char *token, Refusal *refusal) {
    Seat seat = 0;
    if (!secret_bearers_seat(&room->listing, token, &seat, refusal)) {
        return false;
    }
    if (has_started(room)) {
        return refuse(refusal, "started", "The game has started, so it can no longer be cancelled.");
    }
    return !game_is_campaign(room->game) || invitations_are_his(room, seat) ||
           refuse(refusal, "not_allowed", "Only the umpire, or whoever made this campaign, can cancel it.");
}

static void end_turn(void *context, const Refusal *refusal) {
    Cancellation *cancellation = context;
    Room *room = cancellation->room;
    if (refusal != NULL) {
        answer_refusal(cancellation->request, refusal);
    } else {
        log_line("Game %s was cancelled before it started.", room->listing.id.text);
        answer_json(cancellation->request, 200, json_pack("{ss}", "id", room->listing.id.text));
        removal_shut(room, "This game was cancelled before it started.");
    }
    free(cancellation);
    room_end_turn(room);
}

static void erase(Store *store, void *context) {
    const Cancellation *cancellation = context;
    store_erase(store, cancellation->room->listing.id);
}

static void start_turn(void *context) {
    Cancellation *cancellation = context;
    const Room *room = cancellation->room;
    Refusal refusal = room->failure;
    if (!refused(&refusal) && may_cancel(room, cancellation->request->bearer.text, &refusal)) {
        clerk_write(room->hall->clerk, erase, end_turn, cancellation);
    } else {
        end_turn(cancellation, &refusal);
    }
}

void route_cancel(const Call *call) {
    Room *room = room_enter(call->hall, call->game);
    Cancellation *cancellation = memory_copy(&(Cancellation){call->request, room}, sizeof *cancellation);
    Refusal refusal = {0};
    if (!room_queue(room, start_turn, cancellation, &refusal)) {
        answer_refusal(call->request, &refusal);
        free(cancellation);
    }
    room_release(room);
}
