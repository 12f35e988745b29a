// One libFuzzer program for every decoder. $KOHU_FUZZ names the target; tests/fuzz/run.sh runs them.
#pragma once

#include "common/rng.h"
#include "tests/support/sitting.h"

typedef struct {
    const char *name;
    void (*sow)(void); // makes what `feed` needs, and the seed corpus
    void (*feed)(const char *bytes, size_t size);
} Target;

extern const Target COOKIE_TARGET;
extern const Target IMAGE_TARGET;
extern const Target MAIL_TARGET;
extern const Target ORDERS_TARGET;
extern const Target RECORD_TARGET;
extern const Target IMPORT_TARGET;
extern const Target PERIOD_TARGET;
extern const Target PIECES_TARGET;
extern const Target PUSH_TARGET;
extern const Target ROSTER_TARGET;
extern const Target SCENARIO_TARGET;
extern const Target STATE_TARGET;

// Adds an input to the corpus. The second takes the JSON.
void sow_bytes(const void *bytes, size_t size);
void sow_json(json_t *json);

// A crash is not the only fault.
#define INSIST(condition) ((condition) ? (void)0 : give_up(#condition, __FILE__, __LINE__))
_Noreturn void give_up(const char *condition, const char *file, int line);

// There is either a result or a refusal, in words that can be sent and shown.
void insist_on_one(const void *result, const Refusal *refusal);

// mutate.c: changes one value somewhere inside, so that the text stays JSON.
void mutate_json(json_t *json, Rng *rng);
