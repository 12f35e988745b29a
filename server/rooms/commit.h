// The one way that a game changes: write the step, and only then make it the present and announce it.
// Each function is a wait of a task, and the room's lock must be held.
#pragma once

#include "server/rooms/task.h"

// All three functions are optional, and are given the task.
typedef struct {
    Room *room; // NULL for the task's own
    Step *step; // taken; NULL if the game stays as it is, or the referee has refused

    // In place of `step`, for one that may take long. It may be called on the pool.
    Step *(*make)(const Game *game, void *task, Refusal *refusal);

    DbRun *also;  // more to write in the same transaction
    Stage *apply; // the same change in memory, once it is on disk and before the step is announced
} Commit;

// Give the referee the task's own refusal, so that a broken invariant freezes the game.
void commit_step(Task *task, Commit commit, Stage *next);

// A player's command that may be a retry. It must last as long as the task, whose refusal may point into it.
typedef struct {
    Receipt receipt;
    EarlierAnswer earlier;
} Attempt;

Attempt attempt_of(Seat seat, const char *id, const json_t *command);

// Checks and applies a command. A retry is answered as the first try was. The computer never retries, so its
// `attempt` is NULL.
void commit_command(Task *task, Seat seat, const json_t *command, Attempt *attempt, Stage *next);
