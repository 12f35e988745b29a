// The task that answers one request. When it is over, its refusal or its reply is sent.
#pragma once

#include "server/http/http.h"
#include "server/rooms/secret.h"
#include "server/rooms/task.h"
#include "server/store/members.h"

typedef enum {
    QUEUE_QUICK, // reading a file
    QUEUE_TRIALS,
    QUEUE_RECORDS, // of this server's games
    QUEUE_REPLAYS, // of records that people send in
    QUEUE_REVIEWS,
    QUEUES,
} QueueKind;

// What a route does.
typedef struct {
    Stage *start;
    size_t size;    // of a struct that begins with the Call and starts as zeros; 0 for the Call alone
    Stage *cleanup; // optional: frees what that struct points to
    Stage *work;    // in place of `start`, for a route that is all work for this queue
    QueueKind queue;
} Handler;

typedef struct {
    Task task;
    const Handler *handler;
    const Http *http;
    Request *request;
    Phrase part;           // what the route's * matched
    GameId game;           // what its # matched
    Credential credential; // the bearer's, for that game
    Member member;         // these three are member_call.h's
    DbRun *member_run;
    double mebibytes_added;
    Reply reply;
    Phrase headers; // any more for the reply or the refusal, each ending in \r\n
} Call;

void call_start(const Call *call, Stage *first);

// Any thread may call the rest.

// Each takes the body, which may be NULL after a refusal. The status is 200 until it is set otherwise.
void call_reply_json(Call *call, json_t *body);
void call_reply_text(Call *call, const char *type, char *body);

// Sets the ETag. If the client has that already the reply is 304, and `bytes` is not read.
// They must lie in the reply's buffer, or outlast the server.
bool call_has_cached(const Call *call, Phrase tag);
void call_reply_cacheable(Call *call, Phrase tag, const char *type, const void *bytes, size_t size);

void call_refuse_not_found(Call *call);

// The body as one JSON object, or NULL with a refusal. The second has the limits of a scenario file.
json_t *call_body(Call *call);
json_t *call_scenario_body(Call *call);

// The seat that the request's token opens, or false with a refusal.
bool call_find_seat(Call *call, const Listing *listing, Seat *seat);

// False with a refusal if there is no such game.
bool call_find_game(Call *call, Store *store, GameId id, Listing *listing);

// The same for the call's game or, if that is a battle, its campaign.
bool call_find_home(Call *call, Store *store, Listing *listing);

#define JSON_TYPE "application/json"
