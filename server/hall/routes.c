#include "server/hall/routes.h"

#include "server/hall/guest.h"
#include "server/hall/keys.h"
#include "server/scenarios/scenario.h"

#include <string.h>

#define SOCKET_PATH "/api/v1/games/#/ws"

static void route_health(const Call *call) {
    answer_json(call->request, 200, json_pack("{ss ss}", "status", "ok", "version", KOHU_VERSION));
}

static void route_catalogue(const Call *call) {
    answer_json(call->request, 200, json_pack("{so}", "scenarios", scenario_catalogue()));
}

static void route_socket(const Call *call) {
    Refusal refusal = {"websocket_only", "This address takes only a WebSocket."};
    answer_refusal_with(call->request, &refusal, "Upgrade: websocket\r\n");
}

// In a path, # stands for a game's id and * for any name.
static const struct {
    const char *method;
    const char *path;
    void (*answer)(const Call *call);
} ROUTES[] = {
    {"GET", "/", route_front_page},
    {"GET", "/g/*", route_front_page},
    {"GET", "/g/*/replay", route_front_page},
    {"GET", "/replay", route_front_page},
    {"GET", "/editor", route_front_page},
    {"GET", "/static/*", route_static_file},
    {"GET", "/healthz", route_health},
    {"GET", "/metrics", route_metrics},
    {"GET", "/api/v1/scenarios", route_catalogue},
    {"POST", "/api/v1/roster", route_read_roster},
    {"POST", "/api/v1/roster/csv", route_write_roster},
    {"GET", "/api/v1/scenarios/*", route_stock_scenario},
    {"GET", "/api/v1/rulesets", route_rulesets},
    {"POST", "/api/v1/editor/check", route_check},
    {"POST", "/api/v1/editor/sight", route_sight},
    {"POST", "/api/v1/editor/terrain", route_terrain},
    {"POST", "/api/v1/editor/trial", route_trial},
    {"POST", "/api/v1/games", route_create},
    {"GET", "/api/v1/games/#", route_summary},
    {"POST", "/api/v1/games/#/invitation", route_invitation},
    {"POST", "/api/v1/games/#/claim", route_claim},
    {"POST", "/api/v1/games/#/cancel", route_cancel},
    {"POST", "/api/v1/games/#/token", route_token},
    {"POST", "/api/v1/games/#/rematch", route_rematch},
    {"POST", "/api/v1/games/#/sheets", route_sheets},
    {"GET", "/api/v1/games/#/alert", route_webhook},
    {"POST", "/api/v1/games/#/alert", route_set_webhook},
    {"GET", "/api/v1/games/#/underlay", route_underlay},
    {"GET", "/api/v1/games/#/record", route_record},
    {"GET", "/api/v1/games/#/truth", route_truth_of_game},
    {"POST", "/api/v1/truth", route_truth_of_record},
    {"GET", SOCKET_PATH, route_socket},
};

GameId routes_game_named(const char *text) {
    GameId id = {""};
    if (text_from_hex((uint8_t[GAME_ID_BYTES]){0}, GAME_ID_BYTES, text)) {
        text_format(id.text, sizeof id.text, "%s", text);
    }
    return id;
}

static bool matches(const char *pattern, const char *path, Call *call) {
    size_t fixed = strcspn(pattern, "#*");
    if (pattern[fixed] == '\0' || strncmp(pattern, path, fixed) != 0) {
        return text_equal(pattern, path) && pattern[fixed] == '\0';
    }
    int length = (int)strcspn(path + fixed, "/");
    call->part = phrase("%.*s", length, path + fixed);
    call->game = routes_game_named(call->part.text);
    return length > 0 && text_equal(pattern + fixed + 1, path + fixed + length);
}

bool routes_touch_secrets(const char *path) {
    static const char OF_A_GAME[] = "/api/v1/games/";
    return strncmp(path, OF_A_GAME, strlen(OF_A_GAME)) == 0;
}

static bool takes_a_scenario(const char *path) {
    return text_equal(path, "/api/v1/games") || matches("/api/v1/editor/*", path, &(Call){0});
}

// Whatever takes a scenario may be sent its picture too, and an old record needs its frames.
bool routes_take_uploads(const char *path) {
    return takes_a_scenario(path) || text_equal(path, "/api/v1/truth");
}

// Those are also the routes that cost most, so the key guards the editor as well as new games.
static void follow_route(const Call *call, void (*answer)(const Call *call)) {
    Refusal refusal = {0};
    if (!takes_a_scenario(call->request->path.text) ||
        keys_allow_making(call->hall, call->request, &refusal)) {
        answer(call);
    } else {
        answer_refusal(call->request, &refusal);
    }
}

static void refuse_method(Request *request, const char *allowed) {
    Refusal refusal = {0};
    refuse(&refusal, "bad_method", "This address takes only %s requests.", allowed);
    answer_refusal_with(request, &refusal, phrase("Allow: %s\r\n", allowed).text);
}

void routes_answer(void *hall, Request *request) {
    Call call = {.hall = hall, .request = request};
    Phrase allowed = {""};
    for (int i = 0; i < COUNT_OF(ROUTES); i++) {
        if (!matches(ROUTES[i].path, request->path.text, &call)) {
            continue;
        }
        if (text_equal(ROUTES[i].method, request->method)) {
            follow_route(&call, ROUTES[i].answer);
            return;
        }
        phrase_add(&allowed, ", ", text_equal(ROUTES[i].method, "GET") ? "GET, HEAD" : ROUTES[i].method);
    }
    if (allowed.text[0] != '\0') {
        refuse_method(request, allowed.text);
    } else {
        answer_not_found(request);
    }
}

// An unknown game is refused at the hello, as a browser cannot read why an upgrade failed.
void *routes_open_socket(void *hall, Connection *connection, const char *path) {
    Call call = {0};
    return matches(SOCKET_PATH, path, &call) ? guest_open(hall, connection, call.game) : NULL;
}
