// Work on scenarios and records. It is done on the thread pool, one piece at a time at each bench, so
// that it cannot crowd out the games being played.
#pragma once

#include "server/hall/routes.h"

typedef enum {
    BENCH_QUICK, // reading a file
    BENCH_TRIALS,
    BENCH_RECORDS, // of this server's games
    BENCH_REPLAYS, // of records that people send in
    BENCHES,
} Bench;

// The first runs on the pool, and the second afterwards on the loop.
typedef void Craft(void *context);

Workshop *workshop_open(Hall *hall);

// Call it when the loop has run out of work.
void workshop_close(Workshop *workshop);

// False with a refusal, and nothing called, if too much is waiting or the caller's address has had its share.
bool workshop_take(const Call *call, Bench bench, Craft *work, Craft *done, void *context, Refusal *refusal);

// The body as one JSON object, within the limits of a scenario file; or NULL with a refusal.
json_t *workshop_read_body(const Request *request, Refusal *refusal);
