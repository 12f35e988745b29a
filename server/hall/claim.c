// Gives out tokens: for an invitation or a rematch, which seats the player, or in place of a token that has
// got about.
#include "server/hall/claim.h"

#include "server/hall/decode.h"
#include "server/hall/guest.h"
#include "server/hall/liaison.h"
#include "server/store/webhooks.h"

#include <stdlib.h>

typedef struct {
    Request *request;
    Room *room;
    Phrase given; // the invitation or the old token
    bool rematch;
    bool reissued; // the host has given the rematch's seat an invitation
    char name[TEXT_ROOM(PLAYER_NAME_MAX)];
    Nonce nonce;
    Secret token;
    Digest token_hash;
    Seat seat;
    Step *step; // only for a player who is sitting down
    Upshot upshot;
} Claim;

static void free_claim(Claim *claim) {
    step_free(claim->step);
    free(claim);
}

static json_t *describe(const Claim *claim) {
    const Listing *listing = &claim->room->listing;
    json_t *link = answer_link(claim->request->site.text, listing->id, "seat", claim->token.text);
    return json_pack("{ss* ss so ss}", "id", claim->rematch ? listing->id.text : NULL, "token",
                     claim->token.text, "link", link, "role", listing_role(listing, claim->seat));
}

static void end_turn(Claim *claim, const Refusal *refusal) {
    Room *room = claim->room;
    if (refusal != NULL) {
        answer_refusal(claim->request, refusal);
    } else {
        answer_json(claim->request, 200, describe(claim));
    }
    free_claim(claim);
    room_end_turn(room);
}

static void write_claim(Store *store, void *context) {
    Claim *claim = context;
    store_set_token(store, &claim->room->listing, claim->seat, &claim->token_hash);
    if (claim->step != NULL) {
        claim->upshot = store_append(store, &claim->room->listing, claim->step, NULL);
    }
    if (claim->rematch) {
        store_inherit_webhook(store, &claim->room->listing, claim->seat);
    }
}

static void hand_over_seat(Claim *claim) {
    SeatListing *seat = &claim->room->listing.seats[claim->seat];
    seat->claimed = true;
    seat->token_hash = claim->token_hash;
    guests_dismiss(claim->room, claim->seat,
                   &(Refusal){"bad_token", "This seat's link has been replaced by a new one."});
    if (claim->step != NULL) {
        room_publish(claim->room, claim->step, claim->upshot);
    }
    liaison_notice(claim->room);
}

static void after_writing(void *context, const Refusal *failure) {
    if (failure == NULL) {
        hand_over_seat(context);
    }
    end_turn(context, failure);
}

// Finds the seat that the claim is for, and readies whatever must be written with the token.
typedef bool Entitlement(Claim *claim, Refusal *refusal);

static void settle(Claim *claim, Entitlement *entitled) {
    const Room *room = claim->room;
    Refusal refusal = room->failure;
    if (secret_held_seat(&room->listing, &claim->token_hash, &claim->seat, &(Refusal){0})) {
        end_turn(claim, NULL); // the same request again, whose reply was lost
    } else if (!refused(&refusal) && entitled(claim, &refusal)) {
        clerk_write(room->hall->clerk, write_claim, after_writing, claim);
    } else {
        end_turn(claim, &refusal);
    }
}

static bool sits_down(Claim *claim, Refusal *refusal) {
    Player player = {.name = claim->name, .nonce_hash = digest_of(claim->nonce.bytes, NONCE_BYTES)};
    claim->step = game_seat(claim->room->game, claim->seat, &player, refusal);
    return claim->step != NULL;
}

static bool is_invited(Claim *claim, Refusal *refusal) {
    return secret_invited_seat(&claim->room->listing, claim->given.text, &claim->seat, refusal) &&
           sits_down(claim, refusal);
}

static bool is_seated(Claim *claim, Refusal *refusal) {
    return secret_bearers_seat(&claim->room->listing, claim->given.text, &claim->seat, refusal) &&
           secret_has_own_links(&claim->room->listing, refusal);
}

// The earlier game's link is not this game's to revoke, so it must not fill a seat that has had a new one.
static bool is_still_welcome(Claim *claim, Refusal *refusal) {
    if (claim->reissued) {
        return refuse(refusal, "seat_taken", "The host has issued a new link for that seat. Ask him for it.");
    }
    if (game_invited_at(claim->room->game, claim->seat) > 0) {
        return refuse(refusal, "seat_taken", "The umpire has handed that seat to somebody else.");
    }
    return sits_down(claim, refusal);
}

static void start_seating(void *context) {
    settle(context, is_invited);
}

static void start_replacing(void *context) {
    settle(context, is_seated);
}

static void look_for_reissue(Store *store, void *context) {
    Claim *claim = context;
    claim->reissued = store_was_reissued(store, &claim->room->listing, claim->seat);
}

static void after_looking(void *context, const Refusal *failure) {
    if (failure != NULL) {
        end_turn(context, failure);
    } else {
        settle(context, is_still_welcome);
    }
}

// A seat that is taken needs no search, and its game may be long.
static void start_rematching(void *context) {
    Claim *claim = context;
    if (claim->room->listing.seats[claim->seat].claimed) {
        settle(claim, is_still_welcome);
    } else {
        clerk_read(claim->room->hall->clerk, look_for_reissue, after_looking, claim);
    }
}

static Nonce read_nonce(Field field) {
    Nonce nonce = {0};
    if (!json_is_string(field.json) ||
        !text_from_hex(nonce.bytes, NONCE_BYTES, json_string_value(field.json))) {
        field_fault(field, "must be %d random hexadecimal digits.", 2 * NONCE_BYTES);
    }
    return nonce;
}

// Goes on with a request whose body has been read, unless it has been refused.
static void queue_claim(const Call *call, Claim wanted, TurnStart *start, Refusal *refusal) {
    if (refused(refusal)) {
        answer_refusal(call->request, refusal);
        return;
    }
    Room *room = room_enter(call->hall, call->game);
    Claim *claim = memory_copy(&wanted, sizeof wanted);
    claim->request = call->request;
    claim->room = room;
    const Digest *key = &call->hall->server_key;
    Digest given_hash = secret_hash(claim->given.text);
    claim->token = claim->rematch ? secret_rematch_token(key, &given_hash)
                                  : secret_token(key, claim->given.text, claim->nonce);
    claim->token_hash = secret_hash(claim->token.text);
    if (!room_queue(room, start, claim, refusal)) {
        answer_refusal(call->request, refusal);
        free_claim(claim);
    }
    room_release(room);
}

void route_claim(const Call *call) {
    Refusal refusal = {0};
    json_t *body = decode_object(call->request->body, call->request->body_size, &refusal);
    Field root = field_form(body, &refusal);
    Claim claim = {.given = phrase("%s", field_text(field_at(root, "invite"), SECRET_TEXT_MAX))};
    text_format(claim.name, sizeof claim.name, "%s",
                field_name(field_called(field_at(root, "name"), "Your name"), PLAYER_NAME_MAX));
    claim.nonce = read_nonce(field_at(root, "nonce"));
    json_decref(body);
    queue_claim(call, claim, start_seating, &refusal);
}

Nonce claim_read_nonce(const Request *request, Refusal *refusal) {
    json_t *body = decode_object(request->body, request->body_size, refusal);
    Nonce nonce = read_nonce(field_at(field_root(body, refusal), "nonce"));
    json_decref(body);
    return nonce;
}

void route_token(const Call *call) {
    Refusal refusal = {0};
    Claim claim = {.given = call->request->bearer, .nonce = claim_read_nonce(call->request, &refusal)};
    queue_claim(call, claim, start_replacing, &refusal);
}

void claim_rematch(const Call *call, Seat seat, const char *name, Nonce nonce) {
    Claim claim = {.given = call->request->bearer, .rematch = true, .nonce = nonce, .seat = seat};
    text_format(claim.name, sizeof claim.name, "%s", name);
    queue_claim(call, claim, start_rematching, &(Refusal){0});
}
