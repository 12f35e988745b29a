// Posts to another server, on a thread of its own, so that a slow one holds up nothing else.
// It goes straight to the address given: through no proxy, and following no redirect.
#pragma once

#include "common/text.h"

#include <stdatomic.h>
#include <uv.h>

enum {
    WEBHOOK_POSTS_MAX = 16, // at once, since each takes a thread and a few descriptors
    WEBHOOK_HEADERS_MAX = 4,
};

typedef struct {
    char *url;
    Phrase headers[WEBHOOK_HEADERS_MAX]; // such as "Title: Kohu"; the rest are empty
    char *body;
} WebhookRequest;

typedef struct {
    int status;            // 0 if no answer came
    int64_t retry_after_s; // 0 unless the answer says
    int64_t reset_after_s; // from X-RateLimit-Reset-After, rounded up; likewise
    Phrase body;           // how the answer's starts
    Phrase outcome;        // what happened, without the address
} WebhookResponse;

typedef void WebhookDone(void *context, const WebhookResponse *response);

// `done` is called on a later turn of the loop, and the request must last until then. Once `cancelled` is
// set, the post gives up within about a second.
void webhook_post(uv_loop_t *loop, const WebhookRequest *request, const atomic_bool *cancelled,
                  WebhookDone *done, void *context);
