// The answers that routes give.
#include "server/hall/routes.h"

#include "protocol/wire.h"

#include <stdlib.h>
#include <string.h>

enum { BAD_REQUEST = 400, UNAUTHORISED = 401 };

static const struct {
    const char *code;
    int status;
} STATUSES[] = {
    {"bad_token", 401},      {"bad_key", 401},      {"alert_not_allowed", 403},
    {"no_rematch", 409},     {"bad_invite", 403},   {"not_over", 403},
    {"not_found", 404},      {"unknown_game", 404}, {"unknown_scenario", 404},
    {"bad_method", 405},     {"seat_taken", 409},   {"websocket_only", 426},
    {"damaged", 500},        {"frozen", 500},       {"busy", 503},
    {"storage_failed", 503}, {"too_many", 429},     {"started", 409},
    {"not_allowed", 403},
};

static int status_for(const char *code) {
    for (int i = 0; i < COUNT_OF(STATUSES); i++) {
        if (text_equal(STATUSES[i].code, code)) {
            return STATUSES[i].status;
        }
    }
    return BAD_REQUEST;
}

void answer_json_text(Request *request, int status, const char *text, size_t size, const char *headers) {
    Reply reply = {
        .status = status, .type = "application/json", .headers = headers, .body = text, .size = size};
    net_reply(request, &reply);
}

static void answer_json_with(Request *request, int status, json_t *body, const char *headers) {
    char *text = wire_dump(body);
    answer_json_text(request, status, text, strlen(text), headers);
    free(text);
    json_decref(body);
}

void answer_json(Request *request, int status, json_t *body) {
    answer_json_with(request, status, body, NULL);
}

void answer_refusal_with(Request *request, const Refusal *refusal, const char *headers) {
    json_t *problem = json_pack("{ss ss}", "code", refusal->code, "message", refusal->message);
    answer_json_with(request, status_for(refusal->code), problem, headers);
}

void answer_refusal(Request *request, const Refusal *refusal) {
    bool challenges = status_for(refusal->code) == UNAUTHORISED;
    answer_refusal_with(request, refusal, challenges ? "WWW-Authenticate: Bearer\r\n" : NULL);
}

void answer_not_found(Request *request) {
    answer_refusal(request, &(Refusal){"not_found", "There is nothing at this address."});
}

json_t *answer_link(const char *site, GameId game, const char *kind, const char *secret) {
    return json_sprintf("%s/g/%s#%s=%s", site, game.text, kind, secret);
}
