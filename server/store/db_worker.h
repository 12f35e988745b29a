// Does all the work with a store on a thread of its own, so that a slow disk never stalls the loop.
#pragma once

#include "server/store/store.h"

#include <uv.h>

typedef struct DbWorker DbWorker;

// Runs on the database worker's thread.
typedef void DbRun(Store *store, void *context);

// Runs afterwards on the loop. `failure` is NULL if all went well, and then whatever was written is on disk.
typedef void DbDone(void *context, const Refusal *failure);

// Nobody else may use the store until db_worker_stop. The database worker keeps the loop alive only while it
// has jobs.
DbWorker *db_worker_start(uv_loop_t *loop, Store *store);

// Call it when no job is left, and then run the loop once more.
void db_worker_stop(DbWorker *db);

// Sees every write whose `done` has been called, and never one that is not yet on disk.
void db_read(DbWorker *db, DbRun *run, DbDone *done, void *context);

// All the writes that are waiting share one commit. If that fails each is tried alone, so `run` may be called
// twice.
void db_write(DbWorker *db, DbRun *run, DbDone *done, void *context);

// Whether the last commit failed.
bool db_is_failing(const DbWorker *db);

// Calls `done`, at once unless many writes are waiting. Ask before making a write that is large: a rush of
// commands then waits as commands, and not as steps that fill the memory and miss the cache.
void db_wait_for_backlog(DbWorker *db, DbDone *done, void *context);
