// POST /games/ID/rematch
//
// The first to ask makes the new game, during the old one's turn, so there is only ever one. Its invitations
// are never given out: each player's old token admits him to the other side's seat, and to no other.
// Whoever is away is seated at once, so that the game can start. The others bring their own nonces.
#include "protocol/lookup.h"
#include "server/hall/claim.h"
#include "server/hall/founding.h"
#include "server/hall/signals.h"
#include "server/hall/watchman.h"

#include <stdlib.h>

typedef struct {
    Call call;
    Nonce nonce;
    Room *room; // the old game's
    Seat seat;  // and his place in it
    Founding founding;
    GameId made;
} Rematch;

static const char *player_name(const Room *room, Seat seat) {
    const json_t *view = game_view(room->game, SPECTATORS);
    const json_t *holders = seat == UMPIRE ? view : json_object_get(view, "seats");
    return lookup_text(json_object_get(holders, listing_role(&room->listing, seat)), "player");
}

static void end_turn(void *context, const Refusal *refusal) {
    Rematch *rematch = context;
    if (refusal != NULL) {
        answer_refusal(rematch->call.request, refusal);
    } else {
        rematch->call.game = rematch->made;
        claim_rematch(&rematch->call, seat_in_rematch(rematch->seat),
                      player_name(rematch->room, rematch->seat), rematch->nonce);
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

static void note_absentees(const Rematch *rematch, Terms *terms) {
    const Room *room = rematch->room;
    FOR_HOLDERS (seat, room->listing.seating) {
        const SeatListing *earlier = &room->listing.seats[seat];
        if (seat != rematch->seat && earlier->claimed && !signals_is_online(room, seat)) {
            Secret token = secret_rematch_token(&room->hall->server_key, &earlier->token_hash);
            terms->absent[seat_in_rematch(seat)] =
                (Absentee){player_name(room, seat), secret_hash(token.text)};
        }
    }
}

// If both players were away the game has started already, and an alert or its clock may be due.
static void after_writing(void *context, const Refusal *failure) {
    const Hall *hall = ((Rematch *)context)->room->hall;
    watchman_expect(hall->watchman, hall_uptime(hall));
    end_turn(context, failure);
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
    note_absentees(rematch, &terms);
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
    clerk_write(room->hall->clerk, write_game, after_writing, rematch);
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
