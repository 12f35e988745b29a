// One HTTP request to a Kohu server.
#pragma once

#include "clients/lib/link.h"

#include <jansson.h>

// Posts the body, with the link's token if it has one, and waits. The reply, owned by the caller, or NULL
// with a refusal (see problem.h).
json_t *request_post(const Link *server, const char *path, const json_t *body, Refusal *refusal);

// The same, for a body that need not be JSON.
json_t *request_post_bytes(const Link *server, const char *path, const char *body, size_t size,
                           Refusal *refusal);

// The same, for a GET.
json_t *request_get(const Link *server, const char *path, Refusal *refusal);
