// The HTTP routes, and what they share. Each route answers its request once, now or later.
#pragma once

#include "server/hall/room.h"

typedef struct {
    Hall *hall;
    Request *request;
    Phrase part; // what the route's * matched
    GameId game; // what its # matched
} Call;

void routes_answer(void *hall, Request *request);
bool routes_take_uploads(const char *path);
bool routes_touch_secrets(const char *path);
void *routes_open_socket(void *hall, Connection *connection, const char *path);

// What cannot be an id becomes "", which names no game.
GameId routes_game_named(const char *text);

void route_front_page(const Call *call);
void route_static_file(const Call *call);
void route_metrics(const Call *call);
void route_read_roster(const Call *call);
void route_write_roster(const Call *call);
void route_create(const Call *call);
void route_stock_scenario(const Call *call);
void route_rulesets(const Call *call);
void route_check(const Call *call);
void route_sight(const Call *call);
void route_terrain(const Call *call);
void route_trial(const Call *call);
void route_underlay(const Call *call);
void route_summary(const Call *call);
void route_record(const Call *call);
void route_truth_of_game(const Call *call);
void route_truth_of_record(const Call *call);
void route_invitation(const Call *call);
void route_claim(const Call *call);
void route_cancel(const Call *call);
void route_token(const Call *call);
void route_rematch(const Call *call);
void route_sheets(const Call *call);
void route_webhook(const Call *call);
void route_set_webhook(const Call *call);

// A hash of each of the files, which the caller frees.
Digest *pages_hash(const EmbeddedFile *pages);

// Takes the body.
void answer_json(Request *request, int status, json_t *body);
void answer_json_text(Request *request, int status, const char *text, size_t size, const char *headers);

// With the status that suits its code.
void answer_refusal(Request *request, const Refusal *refusal);
void answer_refusal_with(Request *request, const Refusal *refusal, const char *headers);
void answer_not_found(Request *request);

// Such as http://HOST/g/ID#seat=TOKEN. A browser never sends what follows the #, so no log can hold it.
json_t *answer_link(const char *site, GameId game, const char *kind, const char *secret);
