#include "server/http/call.h"

#include "protocol/wire.h"
#include "server/rooms/decode.h"
#include "server/scenarios/loader.h"

#include <stdlib.h>
#include <string.h>

enum { OK = 200, NOT_MODIFIED = 304, BAD_REQUEST = 400, UNAUTHORISED = 401 };

static const struct {
    const char *code;
    int status;
} STATUSES[] = {
    {"bad_token", 401},      {"bad_key", 401},        {"alert_not_allowed", 403},
    {"no_rematch", 409},     {"bad_invite", 403},     {"not_over", 403},
    {"not_found", 404},      {"unknown_game", 404},   {"unknown_scenario", 404},
    {"unknown_period", 404}, {"bad_method", 405},     {"seat_taken", 409},
    {"websocket_only", 426}, {"damaged", 500},        {"frozen", 500},
    {"busy", 503},           {"storage_failed", 503}, {"too_many", 429},
    {"started", 409},        {"not_allowed", 403},    {"bad_device", 401},
    {"bad_link", 403},       {"full", 409},           {"members_only", 401},
    {"withdrawn", 409},      {"listed", 409},
};

static int status_for(const char *code) {
    for (int i = 0; i < COUNT_OF(STATUSES); i++) {
        if (text_equal(STATUSES[i].code, code)) {
            return STATUSES[i].status;
        }
    }
    return BAD_REQUEST;
}

void call_reply_text(Call *call, const char *type, char *body) {
    free(call->reply.buffer);
    call->reply = (Reply){
        .status = OK, .type = type, .body = body, .size = body != NULL ? strlen(body) : 0, .buffer = body};
}

void call_reply_json(Call *call, json_t *body) {
    call_reply_text(call, JSON_TYPE, body != NULL ? wire_dump(body) : NULL);
    json_decref(body);
}

bool call_has_cached(const Call *call, Phrase tag) {
    return strstr(call->request->known_tags.text, tag.text) != NULL;
}

void call_reply_cacheable(Call *call, Phrase tag, const char *type, const void *bytes, size_t size) {
    call->headers = phrase("ETag: %s\r\n", tag.text);
    void *buffer = call->reply.buffer;
    call->reply = call_has_cached(call, tag)
                      ? (Reply){.status = NOT_MODIFIED}
                      : (Reply){.status = OK, .type = type, .body = bytes, .size = size};
    call->reply.cacheable = true;
    call->reply.buffer = buffer;
}

void call_refuse_not_found(Call *call) {
    refuse(&call->task.refusal, "not_found", "There is nothing at this address.");
}

static void send_reply(void *context) {
    Call *call = context;
    const Refusal *refusal = &call->task.refusal;
    if (refused(refusal)) {
        call_reply_json(call, json_pack("{ss ss}", "code", refusal->code, "message", refusal->message));
        call->reply.status = status_for(refusal->code);
    }
    call->reply.headers =
        call->reply.status == UNAUTHORISED ? "WWW-Authenticate: Bearer\r\n" : call->headers.text;
    net_reply(call->request, &call->reply);
    if (call->handler->cleanup != NULL) {
        call->handler->cleanup(call);
    }
}

void call_start(const Call *call, Stage *first) {
    Call *kept = memory_zeroed(1, call->handler->size > 0 ? call->handler->size : sizeof *kept);
    *kept = *call;
    kept->task.rooms = call->http->rooms;
    kept->task.finish = send_reply;
    task_start(&kept->task, first);
}

json_t *call_body(Call *call) {
    return decode_object(call->request->body, call->request->body_size, &call->task.refusal);
}

json_t *call_scenario_body(Call *call) {
    Loaded body = {0};
    body.source = source_read(call->request->body, call->request->body_size, &body.findings);
    json_t *json = loaded_is_playable(&body, &call->task.refusal) ? json_incref(body.source.json) : NULL;
    loaded_free(&body);
    return json;
}

bool call_find_seat(Call *call, const Listing *listing, Seat *seat) {
    return secret_held_seat(listing, &call->credential, seat, &call->task.refusal);
}

bool call_find_game(Call *call, Store *store, GameId id, Listing *listing) {
    *listing = store_find(store, id);
    return listing->number != 0 || refuse_unknown_game(&call->task.refusal);
}

bool call_find_home(Call *call, Store *store, Listing *listing) {
    return call_find_game(call, store, call->game, listing) &&
           (!listing_is_battle(listing) || call_find_game(call, store, listing->campaign.id, listing));
}
