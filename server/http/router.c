#include "server/http/router.h"

#include "server/http/handlers.h"
#include "server/http/keys.h"
#include "server/http/pages.h"
#include "server/http/work_queue.h"
#include "server/net/cookie.h"
#include "server/rooms/pass.h"

#include <stdlib.h>
#include <string.h>

#define SOCKET_PATH "/api/v1/games/#/ws"

static void refuse_plain_request(void *context) {
    Call *call = context;
    refuse(&call->task.refusal, "websocket_only", "This address takes only a WebSocket.");
    call->headers = phrase("Upgrade: websocket\r\n");
}

static const Handler WEBSOCKET_ONLY = {.start = refuse_plain_request};
static const Handler NO_ROUTE = {0};

// In a path, # stands for a game's id and * for any name.
static const struct {
    const char *method;
    const char *path;
    const Handler *handler;
} ROUTES[] = {
    {"GET", "/", &FRONT_PAGE},
    {"GET", "/g/*", &FRONT_PAGE},
    {"GET", "/g/*/replay", &FRONT_PAGE},
    {"GET", "/replay", &FRONT_PAGE},
    {"GET", "/editor", &FRONT_PAGE},
    {"GET", "/me", &FRONT_PAGE},
    {"GET", "/club", &FRONT_PAGE},
    {"GET", "/mail", &FRONT_PAGE},
    {"GET", "/mail/*", &FRONT_PAGE},
    {"POST", "/mail/*", &STOP_MAIL},
    {"GET", "/manifest.webmanifest", &ROOT_FILE},
    {"GET", "/service-worker.js", &ROOT_FILE},
    {"GET", "/static/*", &STATIC_FILE},
    {"GET", "/healthz", &HEALTH},
    {"GET", "/metrics", &METRICS},
    {"GET", "/api/v1/scenarios", &LIST_SCENARIOS},
    {"POST", "/api/v1/roster", &READ_ROSTER},
    {"POST", "/api/v1/roster/csv", &WRITE_ROSTER},
    {"GET", "/api/v1/scenarios/*", &GET_SCENARIO},
    {"GET", "/api/v1/periods/*", &GET_PERIOD},
    {"GET", "/api/v1/rulesets", &LIST_RULESETS},
    {"POST", "/api/v1/editor/check", &CHECK_SCENARIO},
    {"POST", "/api/v1/editor/sight", &TEST_SIGHT},
    {"POST", "/api/v1/editor/terrain", &MAKE_TERRAIN},
    {"POST", "/api/v1/editor/pieces", &READ_PIECES},
    {"POST", "/api/v1/editor/roster", &READ_PERIOD_ROSTER},
    {"POST", "/api/v1/editor/trial", &RUN_TRIAL},
    {"POST", "/api/v1/games", &CREATE_GAME},
    {"GET", "/api/v1/games/#", &GET_SUMMARY},
    {"GET", "/api/v1/games/#/rules", &GET_RULES},
    {"GET", "/api/v1/games/#/view", &GET_VIEW},
    {"POST", "/api/v1/games/#/invitation", &GET_INVITATION},
    {"POST", "/api/v1/games/#/claim", &CLAIM_SEAT},
    {"POST", "/api/v1/games/#/cancel", &CANCEL_GAME},
    {"POST", "/api/v1/games/#/token", &REPLACE_TOKEN},
    {"POST", "/api/v1/games/#/rematch", &JOIN_REMATCH},
    {"POST", "/api/v1/games/#/sheets", &PRINT_SHEETS},
    {"GET", "/api/v1/games/#/alert", &GET_WEBHOOK},
    {"POST", "/api/v1/games/#/alert", &SET_WEBHOOK},
    {"GET", "/api/v1/games/#/underlay", &GET_UNDERLAY},
    {"GET", "/api/v1/games/#/pictures/*", &GET_PICTURE},
    {"GET", "/api/v1/games/#/record", &GET_RECORD},
    {"GET", "/api/v1/games/#/truth", &GET_TRUTH},
    {"GET", "/api/v1/games/#/review", &GET_REVIEW},
    {"POST", "/api/v1/truth", &REPLAY_RECORD},
    {"POST", "/api/v1/me", &JOIN},
    {"GET", "/api/v1/me", &GET_MEMBER},
    {"POST", "/api/v1/me/name", &RENAME_MEMBER},
    {"GET", "/api/v1/me/export", &EXPORT_MEMBER},
    {"POST", "/api/v1/me/delete", &DELETE_MEMBER},
    {"POST", "/api/v1/me/link", &REPLACE_LINK},
    {"POST", "/api/v1/me/link/owner", &FIND_LINK_OWNER},
    {"POST", "/api/v1/me/devices", &ADD_DEVICE},
    {"POST", "/api/v1/me/devices/*/revoke", &REVOKE_DEVICE},
    {"POST", COOKIE_PATH, &RESUME_SESSION},
    {"GET", "/api/v1/me/seats", &LIST_MEMBER_SEATS},
    {"POST", "/api/v1/me/seats/#", &BRING_SEAT},
    {"POST", "/api/v1/me/seats/#/forget", &FORGET_SEAT},
    {"GET", "/api/v1/me/files", &LIST_MEMBER_FILES},
    {"GET", "/api/v1/me/files/*", &GET_MEMBER_FILE},
    {"POST", "/api/v1/me/files/*", &SAVE_MEMBER_FILE},
    {"POST", "/api/v1/me/files/*/delete", &DELETE_MEMBER_FILE},
    {"GET", "/api/v1/club", &GET_CLUB},
    {"GET", "/api/v1/club/lists/*/*", &GET_CLUB_LIST},
    {"GET", "/api/v1/club/games/#", &GET_LISTING},
    {"POST", "/api/v1/club/games/#", &SET_LISTING},
    {"GET", "/api/v1/club/games/#/record", &GET_CLUB_RECORD},
    {"GET", "/api/v1/club/games/#/review", &GET_CLUB_REVIEW},
    {"POST", "/api/v1/club/challenges/#", &ACCEPT_CHALLENGE},
    {"GET", "/api/v1/club/files/#", &GET_SHARED_FILE},
    {"GET", "/api/v1/club/shares/*", &GET_SHARING},
    {"POST", "/api/v1/club/shares/*", &SHARE_FILE},
    {"POST", "/api/v1/club/shares/*/withdraw", &WITHDRAW_FILE},
    {"GET", "/api/v1/me/alerts", &GET_ALERTS},
    {"POST", "/api/v1/me/alerts/push", &SET_PUSH},
    {"POST", "/api/v1/me/alerts/webhook", &SET_MEMBER_WEBHOOK},
    {"POST", "/api/v1/me/alerts/mail", &SET_MAIL},
    {"POST", "/api/v1/me/alerts/mail/pause", &PAUSE_MAIL},
    {"POST", "/api/v1/me/alerts/*/test", &TEST_CHANNEL},
    {"POST", "/api/v1/me/alerts/*/keep", &KEEP_CHANNEL},
    {"POST", "/api/v1/me/alerts/*/remove", &REMOVE_CHANNEL},
    {"POST", "/api/v1/me/recover", &RECOVER_LINK},
    {"GET", "/api/v1/mail", &GET_MAIL},
    {"POST", "/api/v1/mail/confirm", &CONFIRM_MAIL},
    {"POST", "/api/v1/mail/stop", &STOP_MAIL},
    {"GET", SOCKET_PATH, &WEBSOCKET_ONLY},
};

Http *router_open(Rooms *rooms, HttpSettings settings) {
    Http http = {rooms, settings, time(NULL), pages_hash(settings.pages), work_queues_create()};
    return memory_copy(&http, sizeof http);
}

void router_close(Http *http) {
    free(http->page_hashes);
    free(http->queues);
    free(http);
}

static bool matches(const char *pattern, const char *path, Call *call) {
    size_t fixed = strcspn(pattern, "#*");
    if (pattern[fixed] == '\0' || strncmp(pattern, path, fixed) != 0) {
        return text_equal(pattern, path) && pattern[fixed] == '\0';
    }
    int length = (int)strcspn(path + fixed, "/");
    call->part = phrase("%.*s", length, path + fixed);
    if (pattern[fixed] == '#') {
        call->game = game_id_from(call->part.text);
    }
    return length > 0 && matches(pattern + fixed + 1, path + fixed + length, call);
}

bool router_touches_secrets(const char *path) {
    for (const char *const *start = WORDS("/api/v1/games/", "/api/v1/me", "/api/v1/club"); *start; start++) {
        if (strncmp(path, *start, strlen(*start)) == 0) {
            return true;
        }
    }
    return false;
}

static bool takes_a_scenario(const char *path) {
    return text_equal(path, "/api/v1/games") || matches("/api/v1/editor/*", path, &(Call){0});
}

// Whatever takes a scenario may be sent its picture too, and an old record needs its frames.
bool router_takes_uploads(const char *path) {
    return takes_a_scenario(path) || text_equal(path, "/api/v1/truth") ||
           matches("/api/v1/me/files/*", path, &(Call){0}) ||
           matches("/api/v1/club/shares/*", path, &(Call){0});
}

static void follow_route(void *context) {
    Call *call = context;
    if (call->handler->work != NULL) {
        call_work(call, call->handler->queue, call->handler->work, NULL);
    } else {
        call->handler->start(call);
    }
}

// The routes that take a scenario cost most, so the key guards the editor as well as new games.
static void read_bearer(void *context) {
    Call *call = context;
    if (takes_a_scenario(call->request->path.text)) {
        keys_check_making(call, follow_route);
    } else if (call->game.text[0] == '\0') {
        follow_route(call);
    } else {
        pass_read(&call->task, call->game, call->request->bearer.text, &call->credential, follow_route);
    }
}

static const Handler *find_handler(Call *call) {
    Phrase allowed = {""};
    for (int i = 0; i < COUNT_OF(ROUTES); i++) {
        if (!matches(ROUTES[i].path, call->request->path.text, call)) {
            continue;
        }
        if (text_equal(ROUTES[i].method, call->request->method)) {
            return ROUTES[i].handler;
        }
        phrase_add(&allowed, ", ", text_equal(ROUTES[i].method, "GET") ? "GET, HEAD" : ROUTES[i].method);
    }
    if (allowed.text[0] != '\0') {
        refuse(&call->task.refusal, "bad_method", "This address takes only %s requests.", allowed.text);
        call->headers = phrase("Allow: %s\r\n", allowed.text);
    } else {
        call_refuse_not_found(call);
    }
    return &NO_ROUTE;
}

void router_answer(Http *http, Request *request) {
    Call call = {.http = http, .request = request};
    call.handler = find_handler(&call);
    call_start(&call, read_bearer);
}

// An unknown game is refused at the hello, as a browser cannot read why an upgrade failed.
bool router_find_socket(const char *path, GameId *game) {
    Call call = {0};
    bool found = matches(SOCKET_PATH, path, &call);
    *game = call.game;
    return found;
}
