// The routes that read a game from the disk without loading it: its summary, an invitation and its picture.
#include "server/http/handlers.h"

#include "server/rooms/secret.h"

#include <stdlib.h>

static void read_summary(Store *store, void *context) {
    Call *call = context;
    Listing listing;
    Seat viewer = SPECTATORS;
    if (!call_find_game(call, store, call->game, &listing) ||
        (call->request->authorised && !call_find_seat(call, &listing, &viewer))) {
        return;
    }
    char *stored = store_summary(store, &listing, viewer);
    json_t *summary = json_pack("{ss}", "id", listing.id.text);
    json_object_update_new(summary, json_loads(stored, 0, NULL));
    free(stored);
    Countdown countdown = store_countdown(store, &listing);
    countdown_describe(summary, "clocks", &listing, &countdown, store_uptime(store));
    call_reply_json(call, summary);
}

static void get_summary(void *task) {
    task_read(task, read_summary, NULL);
}

const Handler GET_SUMMARY = {.start = get_summary};

typedef struct {
    Call call;
    Phrase code;
} Invitation;

static void read_invitation(Store *store, void *context) {
    Call *call = context;
    Listing listing;
    Seat seat = 0;
    if (call_find_game(call, store, call->game, &listing) &&
        secret_invited_seat(&listing, ((Invitation *)context)->code.text, &seat, &call->task.refusal)) {
        const SeatListing *invited = &listing.seats[seat];
        call_reply_json(call, json_pack("{ss sb}", "role", invited->role, "claimed", invited->claimed));
    }
}

static void get_invitation(void *context) {
    Invitation *invitation = context;
    json_t *body = call_body(context);
    Field code = field_at(field_root(body, &invitation->call.task.refusal), "invite");
    invitation->code = phrase("%s", field_text(code, SECRET_TEXT_MAX));
    json_decref(body);
    task_read(context, read_invitation, NULL);
}

const Handler GET_INVITATION = {.start = get_invitation, .size = sizeof(Invitation)};

typedef struct {
    Call call;
    StoredImage image;
} Underlay;

// Only a picture that everybody may see is ever stored, and a game's picture never changes.
static void read_underlay(Store *store, void *context) {
    Call *call = context;
    StoredImage *image = &((Underlay *)context)->image;
    Phrase tag = phrase("\"%s\"", call->game.text);
    *image = store_underlay(store, call->game, !call_has_cached(call, tag));
    call->buffer = image->bytes;
    if (image->type.text[0] == '\0') {
        call_refuse_not_found(call);
    } else {
        call_reply_cacheable(call, tag, image->type.text, image->bytes, image->size);
    }
}

static void get_underlay(void *task) {
    task_read(task, read_underlay, NULL);
}

const Handler GET_UNDERLAY = {.start = get_underlay, .size = sizeof(Underlay)};
