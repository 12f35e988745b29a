// Why something was not done: a code for programs and a sentence for players.
#pragma once

#include "common/base.h"

// Start from {0}. The first reason given is kept, so a run of checks needs only one test at its end.
typedef struct {
    const char *code; // a string literal from docs/reference/api.md; NULL while nothing is refused
    char message[320];
} Refusal;

// For a check that answers by its return value, when nobody will read the reason. It is refused already, so
// no time goes on the words.
#define UNHEARD (&(Refusal){.code = "illegal"})

// Returns false, so that a check can end with `return refuse(...)`.
PRINTF_LIKE(3, 4) bool refuse(Refusal *refusal, const char *code, const char *format, ...);

static inline bool refused(const Refusal *refusal) {
    return refusal->code != NULL;
}
