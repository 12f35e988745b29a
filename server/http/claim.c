#include "server/http/claim.h"

#include "protocol/wire.h"
#include "server/http/handlers.h"
#include "server/rooms/commit.h"
#include "server/rooms/load.h"
#include "server/rooms/pass.h"
#include "server/store/club.h"
#include "server/store/member_seats.h"
#include "server/store/webhooks.h"

// A member's device is told only its pass, since the seat's own token would outlast its revocation.
static Phrase token_to_tell(const Claim *claim) {
    const Credential *shown = &claim->call.credential;
    Digest hash = secret_hash(claim->token.text);
    return claim->rematch && shown->device != 0
               ? pass_make(rooms_key(claim->call.task.rooms), shown->device_token.text, &hash)
               : phrase("%s", claim->token.text);
}

static void reply(void *context) {
    Claim *claim = context;
    const Listing *listing = &claim->call.task.room->listing;
    Phrase token = token_to_tell(claim);
    json_t *link = secret_link(claim->call.request->site, listing->id, "seat", token.text);
    json_t *claimed = json_pack("{ss* ss so ss}", "id", claim->rematch ? listing->id.text : NULL, "token",
                                token.text, "link", link, "role", listing_role(listing, claim->seat));
    wire_set_flag(claimed, "listed", claim->listed);
    call_reply_json(&claim->call, claimed);
}

// Answers the same request again, whose reply was lost.
static bool reply_if_retry(Claim *claim) {
    Credential credential = {secret_hash(claim->token.text),
                             .device = claim->rematch ? claim->call.credential.device : 0};
    bool retry = secret_held_seat(&claim->call.task.room->listing, &credential, &claim->seat, UNHEARD);
    if (retry) {
        reply(claim);
    }
    return retry;
}

void claim_write_token(Store *store, void *context) {
    Claim *claim = context;
    const Listing *listing = &claim->call.task.room->listing;
    Digest hash = secret_hash(claim->token.text);
    store_set_token(store, listing, claim->seat, &hash);
    if (claim->rematch) {
        claim->token_revoked = store_inherit_member(store, listing, claim->seat, claim->earlier_role);
        store_inherit_webhook(store, listing, claim->seat, claim->earlier_role);
    }
}

static void apply_token(void *context) {
    const Claim *claim = context;
    Room *room = claim->call.task.room;
    SeatListing seat = room->listing.seats[claim->seat];
    seat.claimed = true;
    seat.token_hash = secret_hash(claim->token.text);
    seat.token_revoked = claim->token_revoked;
    room_set_seat(room, claim->seat, seat, "This seat's link has been replaced by a new one.");
}

static Step *seat_player(const Game *game, void *context, Refusal *refusal) {
    const Claim *claim = context;
    Player player = {.name = claim->name, .nonce_hash = digest_of(claim->nonce.bytes, NONCE_BYTES)};
    return game_seat(game, claim->seat, &player, refusal);
}

void claim_sit_down(Claim *claim, DbRun *write, Stage *next) {
    commit_step(&claim->call.task, (Commit){.make = seat_player, .also = write, .apply = apply_token}, next);
}

Nonce claim_nonce(Field field) {
    Nonce nonce = {0};
    if (!json_is_string(field.json) ||
        !text_from_hex(nonce.bytes, NONCE_BYTES, json_string_value(field.json))) {
        field_fault(field, "must be %d random hexadecimal digits.", 2 * NONCE_BYTES);
    }
    return nonce;
}

void claim_read_nonce(Claim *claim) {
    json_t *body = call_body(&claim->call);
    claim->nonce = claim_nonce(field_at(field_root(body, &claim->call.task.refusal), "nonce"));
    json_decref(body);
}

static void seat_invited(void *context) {
    Claim *claim = context;
    Task *task = context;
    if (reply_if_retry(claim) ||
        !secret_invited_seat(&task->room->listing, claim->invitation.text, &claim->seat, &task->refusal)) {
        return;
    }
    if (claim->listed && claim->told_unlisted) {
        refuse(&task->refusal, "listed",
               "This game has just been listed at the club. If you agree, take the seat again.");
    }
    claim_sit_down(claim, claim_write_token, reply);
}

static void read_listed(Store *store, void *context) {
    Claim *claim = context;
    claim->listed = store_club_shows(store, &claim->call.task.room->listing);
}

static void check_listed(void *task) {
    task_read(task, read_listed, seat_invited);
}

static void claim_seat(void *context) {
    Claim *claim = context;
    Task *task = context;
    json_t *body = call_body(&claim->call);
    Field root = field_form(body, &task->refusal);
    claim->invitation = phrase("%s", field_text(field_at(root, "invite"), SECRET_TEXT_MAX));
    text_format(claim->name, sizeof claim->name, "%s",
                field_name(field_called(field_at(root, "name"), "Your name"), PLAYER_NAME_MAX));
    claim->nonce = claim_nonce(field_at(root, "nonce"));
    claim->told_unlisted = field_flag_or(field_at(root, "unlisted"), false);
    json_decref(body);
    claim->token = secret_token(rooms_key(task->rooms), claim->invitation.text, claim->nonce);
    task_lock_game(task, claim->call.game, check_listed);
}

const Handler CLAIM_SEAT = {.start = claim_seat, .size = sizeof(Claim)};

static void replace_bearers(void *context) {
    Claim *claim = context;
    Task *task = context;
    if (claim->call.credential.device != 0) {
        refuse(&task->refusal, "not_allowed",
               "This link is a member's device's. To stop it, sign that device out.");
    } else if (!reply_if_retry(claim) && call_find_seat(&claim->call, &task->room->listing, &claim->seat) &&
               secret_has_own_links(&task->room->listing, &task->refusal)) {
        commit_step(task, (Commit){.also = claim_write_token, .apply = apply_token}, reply);
    }
}

static void replace_token(void *context) {
    Claim *claim = context;
    claim_read_nonce(claim);
    claim->token =
        secret_token(rooms_key(claim->call.task.rooms), claim->call.request->bearer.text, claim->nonce);
    task_lock_game(context, claim->call.game, replace_bearers);
}

const Handler REPLACE_TOKEN = {.start = replace_token, .size = sizeof(Claim)};

// The earlier game's link is not this game's to revoke, so it must not fill a seat that has had a new one.
static void seat_in_new_game(void *context) {
    Claim *claim = context;
    Task *task = context;
    if (reply_if_retry(claim)) {
        return;
    }
    if (claim->reissued) {
        refuse(&task->refusal, "seat_taken",
               "The host has issued a new link for that seat. Ask them for it.");
    } else if (game_invited_at(task->room->game, claim->seat) > 0) {
        refuse(&task->refusal, "seat_taken", "The umpire has handed that seat to somebody else.");
    } else {
        claim_sit_down(claim, claim_write_token, reply);
    }
}

// A seat that is taken needs no search for a reissue, and its game may be long.
static void read_rematch(Store *store, void *context) {
    Claim *claim = context;
    const Listing *listing = &claim->call.task.room->listing;
    claim->reissued = !listing->seats[claim->seat].claimed && store_was_reissued(store, listing, claim->seat);
    read_listed(store, claim);
}

static void check_rematch(void *task) {
    task_read(task, read_rematch, seat_in_new_game);
}

void claim_rematch(Claim *claim, GameId rematch) {
    claim->rematch = true;
    claim->token =
        secret_rematch_token(rooms_key(claim->call.task.rooms), &claim->call.credential.token_hash);
    task_lock_game(&claim->call.task, rematch, check_rematch);
}
