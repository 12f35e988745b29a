// The host replaces a seat's link: its token, or its invitation if nobody has used that yet.
#include "server/hall/commit.h"
#include "server/hall/guest.h"
#include "server/hall/routes.h"
#include "server/hall/secret.h"
#include "server/store/webhooks.h"

#include <stdlib.h>

typedef struct {
    Room *room;
    Phrase role;
    Seat seat;
    Secret secret;
    Digest hash;
    HostDone *done;
    void *context;
} Reissue;

static void report(Reissue *reissue, const Refusal *refusal) {
    const Listing *listing = &reissue->room->listing;
    const char *kind = listing->seats[reissue->seat].claimed ? "seat" : "invite";
    json_t *link = refusal ? NULL : answer_link(listing->site.text, listing->id, kind, reissue->secret.text);
    reissue->done(reissue->context, json_string_value(link), refusal);
    json_decref(link);
    free(reissue);
}

static void end_turn(void *context, const Refusal *refusal) {
    Reissue *reissue = context;
    Room *room = reissue->room;
    report(reissue, refusal);
    room_end_turn(room);
}

// The webhook goes too: it is a secret of whoever had the old link.
static void write_reissue(Store *store, void *context) {
    Reissue *reissue = context;
    const Listing *listing = &reissue->room->listing;
    if (listing->seats[reissue->seat].claimed) {
        store_set_token(store, listing, reissue->seat, &reissue->hash);
    } else {
        store_set_invitation(store, listing, reissue->seat, &reissue->hash);
    }
    store_set_webhook(store, listing, reissue->seat, &(Webhook){0});
}

static void heed_reissue(void *context) {
    Reissue *reissue = context;
    SeatListing *seat = &reissue->room->listing.seats[reissue->seat];
    *(seat->claimed ? &seat->token_hash : &seat->invite_hash) = reissue->hash;
    guests_dismiss(reissue->room, reissue->seat,
                   &(Refusal){"bad_token", "The host has replaced this seat's link with a new one."});
}

static bool find_seat(Reissue *reissue, Refusal *refusal) {
    const Listing *listing = &reissue->room->listing;
    Phrase roles = {""};
    FOR_HOLDERS (seat, listing->seating) {
        if (text_equal(listing->seats[seat].role, reissue->role.text)) {
            reissue->seat = seat;
            return !listing->seats[seat].computer ||
                   refuse(refusal, "bad_field", "The computer plays that seat, so it has no link.");
        }
        phrase_add(&roles, " and ", listing->seats[seat].role);
    }
    return refuse(refusal, "bad_field", "The roles in that game are %s.", roles.text);
}

static void start_turn(void *context) {
    Reissue *reissue = context;
    Room *room = reissue->room;
    Refusal refusal = room->failure;
    if (refused(&refusal) || !secret_has_own_links(&room->listing, &refusal) ||
        !find_seat(reissue, &refusal)) {
        end_turn(reissue, &refusal);
        return;
    }
    Step *step = game_reissued(room->game, reissue->seat);
    commit_step((Commit){room, step, write_reissue, heed_reissue, end_turn, reissue});
}

void hall_reissue(Hall *hall, const char *game, const char *role, HostDone *done, void *context) {
    Room *room = room_enter(hall, routes_game_named(game));
    Reissue *reissue = memory_zeroed(1, sizeof *reissue);
    *reissue = (Reissue){
        .room = room, .role = phrase("%s", role), .secret = secret_fresh(), .done = done, .context = context};
    reissue->hash = secret_hash(reissue->secret.text);
    Refusal refusal = {0};
    if (!room_queue(room, start_turn, reissue, &refusal)) {
        report(reissue, &refusal);
    }
    room_release(room);
}
