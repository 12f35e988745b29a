// The routes that read a game from the disk without loading it: its summary, an invitation and its pictures.
#include "server/http/handlers.h"

#include "protocol/wire.h"
#include "server/http/record_file.h"
#include "server/referee/picture_address.h"
#include "server/rooms/secret.h"
#include "server/store/club.h"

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
        json_t *invitation = json_pack("{ss sb}", "role", invited->role, "claimed", invited->claimed);
        wire_set_flag(invitation, "listed", store_club_shows(store, &listing));
        call_reply_json(call, invitation);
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
} ImageCall;

static void reply_with_image(ImageCall *fetch, Phrase tag) {
    const StoredImage *image = &fetch->image;
    fetch->call.reply.buffer = image->bytes;
    if (image->type.text[0] == '\0') {
        call_refuse_not_found(&fetch->call);
    } else {
        call_reply_cacheable(&fetch->call, tag, image->type.text, image->bytes, image->size);
    }
}

// Only an underlay that everybody may see is ever stored, and it never changes.
static void read_underlay(Store *store, void *context) {
    Call *call = context;
    Phrase tag = phrase("\"%s\"", call->game.text);
    ((ImageCall *)context)->image = store_underlay(store, call->game, !call_has_cached(call, tag));
    reply_with_image(context, tag);
}

static void get_underlay(void *task) {
    task_read(task, read_underlay, NULL);
}

const Handler GET_UNDERLAY = {.start = get_underlay, .size = sizeof(ImageCall)};

// The umpire looks through anybody's eyes, and so does whoever may have the record.
static bool may_use(const Listing *listing, Seat bearer, Seat addressee) {
    return addressee == bearer || addressee == SPECTATORS ||
           (addressee != NO_SEAT && bearer != SPECTATORS &&
            (bearer == UMPIRE || record_is_unsealed(listing)));
}

// Another's address is refused just as one that was never made, and without looking for its picture.
static void read_picture(Store *store, void *context) {
    Call *call = context;
    Listing listing;
    Seat bearer = SPECTATORS;
    if (!call_find_game(call, store, call->game, &listing) ||
        (call->request->authorised && !call_find_seat(call, &listing, &bearer))) {
        return;
    }
    Digest dice_key = store_dice_key(store, &listing);
    Digest key = picture_key(&dice_key);
    PictureAddress address = picture_address_read(&key, call->part.text);
    if (may_use(&listing, bearer, address.viewer)) {
        ((ImageCall *)context)->image = store_picture(store, &listing, address.tag.text);
    }
    reply_with_image(context, phrase("\"%s\"", call->part.text));
}

static void get_picture(void *task) {
    task_read(task, read_picture, NULL);
}

const Handler GET_PICTURE = {.start = get_picture, .size = sizeof(ImageCall)};
