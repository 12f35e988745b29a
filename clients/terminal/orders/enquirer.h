#pragma once

#include <jansson.h>

// Puts a query to the server and waits. Returns the answer, owned by the caller, or NULL if it was refused.
typedef struct {
    json_t *(*ask)(void *context, const json_t *query);
    void *context;
} Enquirer;
