// GET and POST /club/games/ID: how a game is listed, which only its maker may say.
//
// Both have the room's lock, so nobody can sit down between the check and the change.
#include "server/http/handlers.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/http/member_call.h"
#include "server/rooms/invitations.h"
#include "server/rooms/load.h"
#include "server/rooms/secret.h"
#include "server/store/club.h"
#include "server/store/member_seats.h"

#include <stdlib.h>

typedef struct {
    Call call;
    Seat seat;
    ClubGame listed;
    char *terms;
} ListingCall;

// Only a seat whose invitation the maker could hand out, and so none that the host has reissued.
static Seats may_offer(const Room *room, Seat maker) {
    return room->listing.over ? 0 : invitations_held(room, maker);
}

// Nobody is shown who was not told before sitting down, and nobody can hide a game that is being lost. An
// umpire could have emptied seats since the start, so there it counts as having had company.
static bool may_switch(const Room *room, Seat maker, bool shown) {
    bool started = room_has_started(room);
    bool company = maker == UMPIRE && started;
    FOR_HOLDERS (seat, room->listing.seating) {
        company |= seat != maker && room->listing.seats[seat].claimed;
    }
    return !company || (shown && !started);
}

static json_t *roles_of(const Listing *listing, Seats seats) {
    json_t *roles = json_array();
    FOR_SEATS_IN (seat, seats) {
        json_array_append_new(roles, json_string(listing_role(listing, seat)));
    }
    return roles;
}

static void reply(void *context) {
    ListingCall *call = context;
    const Room *room = call->call.task.room;
    const ClubGame *listed = &call->listed;
    json_t *answer = json_pack("{so ss sb}", "open", roles_of(&room->listing, listed->offered), "note",
                               listed->note, "shown", listed->shown);
    if (invitations_were_made_by(room, call->seat) && !listed->barred) {
        json_object_set_new(answer, "may",
                            json_pack("{so sb}", "open",
                                      roles_of(&room->listing, may_offer(room, call->seat)), "switch",
                                      may_switch(room, call->seat, listed->shown)));
    }
    call_reply_json(context, answer);
}

static void read_listed(Store *store, void *context) {
    ListingCall *call = context;
    const Listing *listing = &call->call.task.room->listing;
    call->listed = store_club_game(store, listing);
    call->listed.shown = store_club_shows(store, listing);
}

static void find_bearer(void *context) {
    ListingCall *call = context;
    call_find_seat(context, &call->call.task.room->listing, &call->seat);
    task_read(context, read_listed, reply);
}

static void get_listing(void *call) {
    task_lock_game(call, ((Call *)call)->game, find_bearer);
}

const Handler GET_LISTING = {.start = get_listing, .size = sizeof(ListingCall)};

// A seat that was taken a moment ago is no fault of the maker's, and is left out.
static Seats read_offers(const ListingCall *call, Field roles) {
    const Room *room = call->call.task.room;
    Seats offered = 0;
    for (int i = 0, count = field_list(roles, 0, HOLDERS); i < count; i++) {
        Field role = field_item(roles, i);
        Seat seat = seating_find(game_scenario(room->game), field_text(role, ROLE_SIZE - 1));
        if (seat != NO_SEAT && seats_hold(may_offer(room, call->seat), seat)) {
            offered |= seats_only(seat);
        } else if (seat == NO_SEAT || !room->listing.seats[seat].claimed) {
            field_fault(role, "must be an empty seat whose invitation you have.");
        }
    }
    return offered;
}

static void read_wishes(ListingCall *call) {
    Refusal *refusal = &call->call.task.refusal;
    ClubGame *listed = &call->listed;
    json_t *json = call_body(&call->call);
    Field body = field_form(json, refusal);
    field_keys(body, WORDS("open", "note", "shown"));
    listed->offered = read_offers(call, field_at(body, "open"));
    text_format(listed->note, sizeof listed->note, "%s",
                field_line_or(field_called(field_at(body, "note"), "Your note"), CLUB_NOTE_MAX, ""));
    bool shown = field_flag_or(field_at(body, "shown"), false);
    json_decref(json);
    if (shown != listed->shown && !may_switch(call->call.task.room, call->seat, listed->shown)) {
        refuse(refusal, "not_allowed", "%s",
               shown
                   ? "Somebody has joined without being told that the club would see this game."
                   : "The others joined a game that the club would see. Only the host can take it down now.");
    }
    listed->shown = shown;
}

static char *terms_of(const Room *room) {
    const json_t *view = game_view(room->game, SPECTATORS);
    const json_t *clock = json_object_get(view, "clock");
    json_t *terms = json_pack("{sO sO sO* sb}", "ruleset", json_object_get(view, "ruleset"), "options",
                              json_object_get(view, "options"), "turns",
                              json_object_get(json_object_get(view, "campaign"), "turns"), "umpired",
                              room->listing.seating.umpired);
    for (const char *const *key = WORDS("pace", "seconds"); clock != NULL && *key != NULL; key++) {
        json_object_set(wire_object(terms, "clock"), *key, json_object_get(clock, *key));
    }
    char *text = wire_dump(terms);
    json_decref(terms);
    return text;
}

static void write_listed(Store *store, void *context) {
    const ListingCall *call = context;
    store_set_club_game(store, &call->call.task.room->listing, call->call.member.number, &call->listed,
                        call->terms);
}

static void change(void *context) {
    ListingCall *call = context;
    Task *task = context;
    if (call->seat == NO_SEAT || !invitations_were_made_by(task->room, call->seat)) {
        refuse(&task->refusal, "not_allowed", "Only whoever made a game can list it.");
        return;
    }
    if (call->listed.barred) {
        refuse(&task->refusal, "not_allowed", "The host has taken this game off the club's page.");
    }
    read_wishes(call);
    call->listed.id = call->listed.id.text[0] != '\0' ? call->listed.id : secret_game_id();
    call->terms = terms_of(task->room);
    member_write(context, write_listed, reply);
}

static void read_member_and_listed(Store *store, void *context) {
    ListingCall *call = context;
    call->seat = store_member_seat(store, &call->call.task.room->listing, call->call.member.number);
    read_listed(store, call);
}

static void find_maker(void *call) {
    member_read(call, read_member_and_listed, change);
}

static void set_listing(void *call) {
    task_lock_game(call, ((Call *)call)->game, find_maker);
}

static void cleanup(void *call) {
    free(((ListingCall *)call)->terms);
}

const Handler SET_LISTING = {.start = set_listing, .size = sizeof(ListingCall), .cleanup = cleanup};
