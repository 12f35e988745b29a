// Writes successive views of a game's truth as the `changes` of record.schema.json.
#pragma once

#include "common/refusal.h"

#include <jansson.h>
#include <stdio.h>

// Either may be zero, for no limit.
typedef struct {
    size_t bytes;
    void (*check_patience)(void *context, Refusal *refusal); // after each view; it refuses to give up
    void *context;
} TruthLimits;

typedef struct {
    TruthLimits limits;
    json_t *view; // the last that was added
    FILE *out;
    char *text;
    size_t size;
} TruthLog;

// `rules_revision` is that of the rules which draw the views, or 0 if none do.
void truth_log_open(TruthLog *log, int rules_revision, TruthLimits limits);

// Takes the view, which must not change afterwards.
void truth_log_add(TruthLog *log, int revision, json_t *view, Refusal *refusal);

// The JSON text, which the caller frees; NULL if there has been a refusal.
char *truth_log_close(TruthLog *log, const Refusal *refusal);
