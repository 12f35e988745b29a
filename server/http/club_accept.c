// POST /club/challenges/ID
//
// A member takes a seat that is on offer. The room's lock decides between two who ask at once, and between
// one of them and whoever has the seat's invitation. The seat's own token is told to nobody: the member's
// devices open it, so asking again needs nothing that a browser could have lost.
#include "server/http/handlers.h"

#include "server/http/claim.h"
#include "server/http/member_call.h"
#include "server/rooms/invitations.h"
#include "server/rooms/load.h"
#include "server/rooms/pass.h"
#include "server/store/alerts.h"
#include "server/store/club.h"
#include "server/store/member_seats.h"

typedef struct {
    Claim claim;
    Phrase role;
    GameId game;
    Seats offered;
    Seat own; // the member's already, or NO_SEAT
    bool full;
} Acceptance;

static void refuse_withdrawn(Task *task) {
    refuse(&task->refusal, "withdrawn", "Sorry, that seat is no longer on offer.");
}

static void reply(void *context) {
    const Claim *claim = context;
    Call *call = context;
    const Listing *listing = &call->task.room->listing;
    const SeatListing *seat = &listing->seats[claim->seat];
    Phrase pass = pass_make(rooms_key(call->task.rooms), call->request->bearer.text, &seat->token_hash);
    call_reply_json(call,
                    json_pack("{ss ss ss so}", "id", listing->id.text, "role", seat->role, "token", pass.text,
                              "link", secret_link(call->request->site, listing->id, "seat", pass.text)));
}

// The member is found again, as they may have been deleted since the check.
static void write_seat(Store *store, void *context) {
    Claim *claim = context;
    const Room *room = claim->call.task.room;
    claim_write_token(store, claim);
    if (call_find_member(context, store)) {
        store_bring_seat(store, &room->listing, claim->seat, &claim->call.member);
    }
    FOR_HOLDERS (seat, room->listing.seating) {
        if (invitations_were_made_by(room, seat)) {
            store_raise_alert(store, &room->listing, seat, ALERT_JOINED);
        }
    }
}

static void after_seating(void *context) {
    Rooms *rooms = ((Task *)context)->rooms;
    rooms_announce_due(rooms, rooms_uptime(rooms));
    reply(context);
}

static void seat_member(void *context) {
    Acceptance *acceptance = context;
    Claim *claim = context;
    Task *task = context;
    claim->seat = seating_find(game_scenario(task->room->game), acceptance->role.text);
    if (acceptance->own != NO_SEAT && acceptance->own == claim->seat) {
        reply(claim);
    } else if (acceptance->own != NO_SEAT) {
        refuse(&task->refusal, "not_allowed", "You have a seat in this game already.");
    } else if (claim->seat != NO_SEAT && task->room->listing.seats[claim->seat].claimed) {
        refuse(&task->refusal, "seat_taken", "Sorry, somebody took that seat just before you.");
    } else if (claim->seat == NO_SEAT || !seats_hold(acceptance->offered, claim->seat)) {
        refuse_withdrawn(task);
    } else if (acceptance->full) {
        member_refuse_more_seats(&task->refusal);
    } else {
        text_format(claim->name, sizeof claim->name, "%s", claim->call.member.name);
        claim->token = secret_fresh();
        claim_sit_down(claim, write_seat, after_seating);
    }
}

static void read_offers(Store *store, void *context) {
    Acceptance *acceptance = context;
    const Call *call = context;
    const Listing *listing = &call->task.room->listing;
    acceptance->offered = store_club_game(store, listing).offered;
    acceptance->own = store_member_seat(store, listing, call->member.number);
    acceptance->full = store_count_member_seats(store, call->member.number) >= MEMBER_SEATS_MAX;
}

static void check_offers(void *call) {
    member_read(call, read_offers, seat_member);
}

static void lock_game(void *context) {
    task_lock_game(context, ((Acceptance *)context)->game, check_offers);
}

static void find_game(Store *store, void *context) {
    Acceptance *acceptance = context;
    acceptance->game = store_challenged_game(store, acceptance->claim.call.game);
    if (acceptance->game.text[0] == '\0') {
        refuse_withdrawn(context);
    }
}

static void begin(void *context) {
    Acceptance *acceptance = context;
    json_t *json = call_body(context);
    Field body = field_root(json, &((Task *)context)->refusal);
    acceptance->role = phrase("%s", field_text(field_at(body, "role"), ROLE_SIZE - 1));
    acceptance->claim.nonce = claim_nonce(field_at(body, "nonce"));
    json_decref(json);
    member_read(context, find_game, lock_game);
}

const Handler ACCEPT_CHALLENGE = {.start = begin, .size = sizeof(Acceptance)};
