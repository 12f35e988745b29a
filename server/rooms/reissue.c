// The host replaces a seat's link: its token, or its invitation if nobody has used that yet.
#include "server/rooms/admin.h"

#include "server/rooms/commit.h"
#include "server/rooms/load.h"
#include "server/rooms/secret.h"
#include "server/store/member_seats.h"
#include "server/store/webhooks.h"

typedef struct {
    Task task;
    GameId game;
    Phrase role;
    AdminDone *done;
    void *context;
    Seat seat;
    Secret secret;
    json_t *link;
} Reissue;

// The webhook goes too: it is a secret of whoever had the old link.
static void write_link(Store *store, void *context) {
    const Reissue *reissue = context;
    const Listing *listing = &reissue->task.room->listing;
    Digest hash = secret_hash(reissue->secret.text);
    if (listing->seats[reissue->seat].claimed) {
        store_set_token(store, listing, reissue->seat, &hash);
        store_clear_former_member(store, listing, reissue->seat);
    } else {
        store_set_invitation(store, listing, reissue->seat, &hash);
    }
    store_set_webhook(store, listing, reissue->seat, &(Webhook){0});
}

static void apply_link(void *context) {
    Reissue *reissue = context;
    Room *room = reissue->task.room;
    SeatListing seat = room->listing.seats[reissue->seat];
    *(seat.claimed ? &seat.token_hash : &seat.invite_hash) = secret_hash(reissue->secret.text);
    seat.token_revoked = false;
    room_set_seat(room, reissue->seat, seat, "The host has replaced this seat's link with a new one.");
    reissue->link = secret_link(room->listing.site, room->listing.id, seat.claimed ? "seat" : "invite",
                                reissue->secret.text);
}

static bool find_seat(Reissue *reissue, Refusal *refusal) {
    const Listing *listing = &reissue->task.room->listing;
    Phrase roles = {""};
    FOR_HOLDERS (seat, listing->seating) {
        if (text_equal(listing->seats[seat].role, reissue->role.text)) {
            reissue->seat = seat;
            return !listing->seats[seat].computer ||
                   refuse(refusal, "bad_field", "The computer plays that seat, so it has no link.");
        }
        phrase_add(&roles, seating_next(listing->seating, seat) == SPECTATORS ? " and " : ", ",
                   listing->seats[seat].role);
    }
    return refuse(refusal, "bad_field", "The roles in that game are %s.", roles.text);
}

static void replace_link(void *context) {
    Reissue *reissue = context;
    Task *task = context;
    if (secret_has_own_links(&task->room->listing, &task->refusal) && find_seat(reissue, &task->refusal)) {
        Step *step = game_reissued(task->room->game, reissue->seat);
        commit_step(task, (Commit){.step = step, .also = write_link, .apply = apply_link}, NULL);
    }
}

static void begin(void *context) {
    task_lock_game(context, ((Reissue *)context)->game, replace_link);
}

static void report(void *context) {
    Reissue *reissue = context;
    reissue->done(reissue->context, json_string_value(reissue->link),
                  reissue->link != NULL ? NULL : &reissue->task.refusal);
    json_decref(reissue->link);
}

void rooms_reissue(Rooms *rooms, GameId game, const char *role, AdminDone *done, void *context) {
    Reissue reissue = {{.rooms = rooms, .finish = report},
                       game,
                       phrase("%s", role),
                       done,
                       context,
                       .secret = secret_fresh()};
    task_start(memory_copy(&reissue, sizeof reissue), begin);
}
