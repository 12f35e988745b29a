// The routes for a member's list of games.
#include "server/http/handlers.h"

#include "server/http/member_call.h"
#include "server/rooms/pass.h"
#include "server/rooms/revocation.h"
#include "server/store/club.h"

enum { SEAT_PRICE = 20 }; // microseconds: the real time depends on battles that the member may not know of

static void add_pass(void *context, json_t *item, const Digest *token_hash) {
    const Call *call = context;
    Phrase pass = pass_make(rooms_key(call->task.rooms), call->request->bearer.text, token_hash);
    call->request->work += SEAT_PRICE;
    json_object_set_new(item, "token", json_string(pass.text));
}

static void reply_with_seats(Store *store, void *context) {
    Call *call = context;
    call_reply_json(call, json_pack("{so}", "seats",
                                    store_list_member_seats(store, call->member.number, add_pass, call)));
}

static void list_seats(void *call) {
    member_read(call, reply_with_seats, NULL);
}

const Handler LIST_MEMBER_SEATS = {.start = list_seats};

typedef struct {
    Call call;
    Revocation revocation;
} SeatCall;

// A rematch that is already made has a token that follows from this one.
static void bring_with_rematches(Store *store, const Member *member, Listing listing, Seat seat) {
    while (store_bring_seat(store, &listing, seat, member)) {
        Secret next = secret_rematch_token(store_server_key(store), &listing.seats[seat].token_hash);
        listing = store_find(store, store_rematch(store, &listing));
        if (!secret_held_seat(&listing, &(Credential){.token_hash = secret_hash(next.text)}, &seat,
                              UNHEARD)) {
            return;
        }
    }
}

static bool may_bring(Store *store, Call *call, const Listing *listing, Seat seat) {
    Refusal *refusal = &call->task.refusal;
    Seat own = store_member_seat(store, listing, call->member.number);
    if (own == seat) {
        return true;
    }
    if (own != NO_SEAT) {
        refuse(refusal, "seat_taken",
               "You have a seat in this game already, and a member may hold only one.");
    } else if (store_seat_member(store, listing, seat) != 0) {
        refuse(refusal, "seat_taken", "Another member holds this seat.");
    } else if (store_count_member_seats(store, call->member.number) >= MEMBER_SEATS_MAX) {
        member_refuse_more_seats(refusal);
    }
    return !refused(refusal);
}

static void write_seat(Store *store, void *context) {
    Call *call = context;
    Listing listing;
    Seat seat = 0;
    if (call_find_home(call, store, &listing) && call_find_seat(call, &listing, &seat) &&
        may_bring(store, call, &listing, seat)) {
        bring_with_rematches(store, &call->member, listing, seat);
        call_reply_json(call, json_object());
    }
}

// Only the seat's own token will do: whoever is lent a pass must not be able to keep the seat.
static void bring_seat(void *context) {
    Call *call = context;
    json_t *body = call_body(call);
    Field token = field_at(field_root(body, &call->task.refusal), "token");
    call->credential = (Credential){.token_hash = secret_hash(field_text(token, SECRET_TEXT_MAX))};
    json_decref(body);
    member_write(call, write_seat, NULL);
}

const Handler BRING_SEAT = {.start = bring_seat};

static void write_forgetting(Store *store, void *context) {
    SeatCall *call = context;
    if (store_club_awaits_result(store, call->call.game, call->call.member.number)) {
        refuse(&call->call.task.refusal, "started",
               "This game counts in the club's table, so you can forget it only once it is over. To leave "
               "now, open it and resign.");
    } else if (!revocation_write_seat(&call->revocation, store, call->call.member.number, call->call.game)) {
        refuse(&call->call.task.refusal, "not_allowed",
               "A battle stays on your list until you forget its campaign.");
    }
    call_reply_json(context, json_object());
}

static void close_sockets(void *context) {
    revocation_apply(context, &((SeatCall *)context)->revocation, NULL);
}

static void forget_seat(void *call) {
    member_write(call, write_forgetting, close_sockets);
}

static void cleanup(void *context) {
    revocation_free(&((SeatCall *)context)->revocation);
}

const Handler FORGET_SEAT = {.start = forget_seat, .size = sizeof(SeatCall), .cleanup = cleanup};
