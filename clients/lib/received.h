// A server's message, as its parts arrive.
#pragma once

#include "clients/lib/link.h"

#include <jansson.h>

// Start from {0}.
typedef struct {
    char *bytes;
    size_t size;
} Received;

// Refuses what has grown too long to be Kohu's.
bool received_add(Received *received, const void *bytes, size_t size, const Link *server, Refusal *refusal);

// Parses and frees what was added. NULL unless it was a JSON object.
json_t *received_take(Received *received);
