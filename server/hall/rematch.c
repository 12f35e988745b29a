// POST /games/ID/rematch
//
// The first to ask makes the new game, during the old one's turn, so there is only ever one. Its invitations
// are never given out: each player's old token admits him to the other side's seat, and to no other.
#include "protocol/lookup.h"
#include "server/hall/claim.h"
#include "server/hall/founding.h"

#include <stdlib.h>

typedef struct {
    Call call;
    Nonce nonce;
    Room *room; // the old game's
    Seat seat;  // and his place in it
    Founding founding;
    GameId made;
} Rematch;

static const char *player_name(const Rematch *rematch) {
    const json_t *view = game_view(rematch->room->game, SPECTATORS);
    const json_t *holders = rematch->seat == UMPIRE ? view : json_object_get(view, "seats");
    return lookup_text(json_object_get(holders, listing_role(&rematch->room->listing, rematch->seat)),
                       "player");
}

static void end_turn(void *context, const Refusal *refusal) {
    Rematch *rematch = context;
    if (refusal != NULL) {
        answer_refusal(rematch->call.request, refusal);
    } else {
        rematch->call.game = rematch->made;
        claim_rematch(&rematch->call, seat_in_rematch(rematch->seat), player_name(rematch), rematch->nonce);
    }
    room_end_turn(rematch->room);
    founding_free(&rematch->founding);
    free(rematch);
}

static void write_game(Store *store, void *context) {
    Rematch *rematch = context;
    founding_write(&rematch->founding, store);
    store_inherit_underlay(store, &rematch->founding.listing);
}

static void make_game(Rematch *rematch) {
    const Room *room = rematch->room;
    json_t *scenario = json_copy((json_t *)game_scenario(room->game));
    if (!room->listing.seats[UMPIRE].claimed) {
        json_object_del(scenario, "umpire"); // he has no token to follow them with
    }
    Terms terms = {.scenario = scenario, .pace = game_pace(room->game), .site = room->listing.site};
    FOR_SEATS (seat, room->listing.seating) {
        terms.computer[seat_opponent(seat)] = room->listing.seats[seat].computer;
    }
    Refusal refusal = {0};
    if (net_quota_allows(rematch->call.request, QUOTA_GAMES, &refusal)) {
        founding_prepare(&rematch->founding, &terms, &refusal);
    }
    json_decref(scenario);
    if (refused(&refusal)) {
        end_turn(rematch, &refusal);
        return;
    }
    net_quota_use(rematch->call.request, QUOTA_GAMES, 1);
    rematch->founding.listing.rematch_of = room->listing.number;
    rematch->made = rematch->founding.listing.id;
    clerk_write(room->hall->clerk, write_game, end_turn, rematch);
}

static void look_for_game(Store *store, void *context) {
    Rematch *rematch = context;
    rematch->made = store_rematch(store, &rematch->room->listing);
}

static void after_looking(void *context, const Refusal *failure) {
    Rematch *rematch = context;
    if (failure == NULL && rematch->made.text[0] == '\0') {
        make_game(rematch);
    } else {
        end_turn(rematch, failure);
    }
}

static void start_turn(void *context) {
    Rematch *rematch = context;
    const Room *room = rematch->room;
    Refusal refusal = room->failure;
    if (!refused(&refusal) &&
        secret_bearers_seat(&room->listing, rematch->call.request->bearer.text, &rematch->seat, &refusal) &&
        !game_rematch_is_agreed(room->game)) {
        refuse(&refusal, "no_rematch", "No rematch has been agreed. Propose one when the game is over.");
    }
    if (refused(&refusal)) {
        end_turn(rematch, &refusal);
    } else {
        clerk_read(room->hall->clerk, look_for_game, after_looking, rematch);
    }
}

void route_rematch(const Call *call) {
    Refusal refusal = {0};
    Nonce nonce = claim_read_nonce(call->request, &refusal);
    if (refused(&refusal)) {
        answer_refusal(call->request, &refusal);
        return;
    }
    Room *room = room_enter(call->hall, call->game);
    Rematch *rematch = memory_copy(&(Rematch){.call = *call, .nonce = nonce, .room = room}, sizeof *rematch);
    if (!room_queue(room, start_turn, rematch, &refusal)) {
        answer_refusal(call->request, &refusal);
        free(rematch);
    }
    room_release(room);
}
