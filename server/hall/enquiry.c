// The routes that read a game from the disk without loading it: its summary and its invitations.
#include "server/hall/routes.h"

#include "protocol/wire.h"
#include "server/hall/decode.h"
#include "server/hall/secret.h"
#include "server/hall/signals.h"

#include <stdlib.h>
#include <string.h>

typedef struct Enquiry Enquiry;

// Runs on the clerk's thread, and returns the answer's text, or NULL with the enquiry's refusal.
typedef char *Reader(Store *store, const Listing *listing, Enquiry *enquiry);

struct Enquiry {
    Request *request;
    GameId game;
    Reader *read;
    Phrase invitation;
    char *answer;
    Refusal refusal;
};

static void look_up(Store *store, void *context) {
    Enquiry *enquiry = context;
    Listing listing = store_find(store, enquiry->game);
    if (listing.number == 0) {
        refuse_unknown_game(&enquiry->refusal);
    } else {
        enquiry->answer = enquiry->read(store, &listing, enquiry);
    }
}

static void answer(void *context, const Refusal *failure) {
    Enquiry *enquiry = context;
    if (failure != NULL || refused(&enquiry->refusal)) {
        answer_refusal(enquiry->request, failure ? failure : &enquiry->refusal);
    } else {
        answer_json_text(enquiry->request, 200, enquiry->answer, strlen(enquiry->answer), NULL);
    }
    free(enquiry->answer);
    free(enquiry);
}

static void enquire(const Call *call, Reader *read, const char *invitation) {
    Enquiry enquiry = {call->request, call->game, read, phrase("%s", invitation), NULL, {0}};
    clerk_read(call->hall->clerk, look_up, answer, memory_copy(&enquiry, sizeof enquiry));
}

static char *dump_and_release(json_t *json) {
    char *text = wire_dump(json);
    json_decref(json);
    return text;
}

static char *read_summary(Store *store, const Listing *listing, Enquiry *enquiry) {
    Seat viewer = SPECTATORS;
    const Request *request = enquiry->request;
    if (request->authorised &&
        !secret_bearers_seat(listing, request->bearer.text, &viewer, &enquiry->refusal)) {
        return NULL;
    }
    char *stored = store_summary(store, listing, viewer);
    json_t *summary = json_pack("{ss}", "id", listing->id.text);
    json_object_update_new(summary, json_loads(stored, 0, NULL));
    free(stored);
    signals_add_countdown(summary, store_countdown(store, listing), store_uptime(store));
    return dump_and_release(summary);
}

void route_summary(const Call *call) {
    enquire(call, read_summary, "");
}

static char *read_invitation(Store *store, const Listing *listing, Enquiry *enquiry) {
    (void)store;
    Seat seat = 0;
    if (!secret_invited_seat(listing, enquiry->invitation.text, &seat, &enquiry->refusal)) {
        return NULL;
    }
    const SeatListing *invited = &listing->seats[seat];
    return dump_and_release(json_pack("{ss sb}", "role", invited->role, "claimed", invited->claimed));
}

void route_invitation(const Call *call) {
    Refusal refusal = {0};
    json_t *body = decode_object(call->request->body, call->request->body_size, &refusal);
    const char *invitation = field_text(field_at(field_root(body, &refusal), "invite"), SECRET_TEXT_MAX);
    if (refused(&refusal)) {
        answer_refusal(call->request, &refusal);
    } else {
        enquire(call, read_invitation, invitation);
    }
    json_decref(body);
}
