// POST /games/ID/rematch
//
// The first to ask makes the new game, with the old one's lock, so there is only ever one. Its invitations
// are never given out: each player's old token opens their seat in the plan, and no other.
// Whoever is away is seated at once, so that the game can start. The others bring their own nonces.
#include "server/http/handlers.h"

#include "protocol/lookup.h"
#include "server/http/claim.h"
#include "server/referee/rematch.h"
#include "server/rooms/load.h"
#include "server/rooms/new_game.h"
#include "server/store/club.h"

typedef struct {
    Claim claim;
    Seat seat; // in the old game
    RematchPlan plan;
    NewGame new_game;
    GameId made;
} Rematch;

static const char *player_name(const Room *room, Seat seat) {
    const json_t *view = game_view(room->game, SPECTATORS);
    const json_t *holders = seat == UMPIRE ? view : json_object_get(view, "seats");
    return lookup_text(json_object_get(holders, listing_role(&room->listing, seat)), "player");
}

static void join(void *context) {
    Rematch *rematch = context;
    Claim *claim = context;
    claim->seat = rematch->plan.seats[rematch->seat];
    text_format(claim->earlier_role, ROLE_SIZE, "%s",
                listing_role(&claim->call.task.room->listing, rematch->seat));
    text_format(claim->name, sizeof claim->name, "%s", player_name(claim->call.task.room, rematch->seat));
    claim_rematch(claim, rematch->made);
}

// If all the players were away the game has started already, and an alert or its clock may be due.
static void after_writing(void *context) {
    Rooms *rooms = ((Task *)context)->rooms;
    rooms_announce_due(rooms, rooms_uptime(rooms));
    join(context);
}

static void write_game(Store *store, void *context) {
    Rematch *rematch = context;
    new_game_write(&rematch->new_game, store);
    store_inherit_images(store, &rematch->new_game.listing);
    store_inherit_club_game(store, &rematch->new_game.listing, secret_game_id());
}

static void note_absent(const Room *room, const Rematch *rematch, NewGameOptions *options) {
    FOR_HOLDERS (seat, room->listing.seating) {
        const SeatListing *earlier = &room->listing.seats[seat];
        Seat next = rematch->plan.seats[seat];
        if (next != NO_SEAT && seat != rematch->seat && earlier->claimed && room->devices[seat] == 0) {
            Secret token = secret_rematch_token(rooms_key(room->rooms), &earlier->token_hash);
            options->absent[next] =
                (AbsentPlayer){player_name(room, seat), earlier->role, secret_hash(token.text)};
        }
    }
}

static void make_game(Rematch *rematch) {
    Call *call = &rematch->claim.call;
    const Room *room = call->task.room;
    json_t *scenario = rematch->plan.scenario;
    if (!room->listing.seats[UMPIRE].claimed) {
        json_object_del(scenario, "umpire"); // with no token, the umpire could not follow
    }
    NewGameOptions options = {
        .scenario = scenario, .pace = game_pace(room->game), .site = room->listing.site};
    FOR_SEATS (seat, room->listing.seating) {
        if (rematch->plan.seats[seat] != NO_SEAT) {
            options.computer[rematch->plan.seats[seat]] = room->listing.seats[seat].computer;
        }
    }
    note_absent(room, rematch, &options);
    if (net_quota_allows(call->request, QUOTA_GAMES, &call->task.refusal) &&
        new_game_prepare(&rematch->new_game, &options, &call->task.refusal)) {
        net_quota_use(call->request, QUOTA_GAMES, 1);
        rematch->new_game.listing.rematch_of = room->listing.number;
        rematch->made = rematch->new_game.listing.id;
        task_write(&call->task, write_game, after_writing);
    }
}

static void make_or_join(void *context) {
    Rematch *rematch = context;
    Task *task = context;
    rematch->plan = rematch_plan(task->room->game);
    if (rematch->plan.seats[rematch->seat] == NO_SEAT) {
        refuse(&task->refusal, "no_rematch",
               "You handed over your command, so the rematch has no seat for you.");
    } else if (rematch->made.text[0] == '\0') {
        make_game(rematch);
    } else {
        join(rematch);
    }
}

static void find_game(Store *store, void *context) {
    ((Rematch *)context)->made = store_rematch(store, &((Task *)context)->room->listing);
}

static void check_agreed(void *context) {
    Rematch *rematch = context;
    Task *task = context;
    if (call_find_seat(context, &task->room->listing, &rematch->seat) &&
        !game_rematch_is_agreed(task->room->game)) {
        refuse(&task->refusal, "no_rematch",
               "No rematch has been agreed. Propose one when the game is over.");
    }
    task_read(task, find_game, make_or_join);
}

static void begin(void *call) {
    claim_read_nonce(call);
    task_lock_game(call, ((Call *)call)->game, check_agreed);
}

static void cleanup(void *context) {
    new_game_free(&((Rematch *)context)->new_game);
    json_decref(((Rematch *)context)->plan.scenario);
}

const Handler JOIN_REMATCH = {.start = begin, .size = sizeof(Rematch), .cleanup = cleanup};
