// What webhooks, Web Push and e-mail share: one try at handing a message to another server, with libcurl.
// It goes straight to the address given, through no proxy and following no redirect, and verifies any
// certificate.
//
// Every sender blocks for up to 15 seconds. Once `cancelled` is set, it gives up within about one.
#pragma once

#include "common/text.h"

#include <curl/curl.h>
#include <stdatomic.h>

typedef enum {
    DELIVERY_DONE,
    DELIVERY_DEFERRED, // another try may succeed
    DELIVERY_REFUSED,
    DELIVERY_GONE, // refused, as there is no such address any more
} DeliveryOutcome;

typedef struct {
    DeliveryOutcome outcome;
    int64_t retry_after_s; // 0 unless the other server asks for a wait
    Phrase cause;          // of a failure. It has no address, and none of the other server's words
} Delivery;

// For curl_easy_cleanup to free. NULL if libcurl will not keep to one of the limits.
CURL *delivery_open(const char *url, const char *protocols, const atomic_bool *cancelled);

#define DELIVERY_NOT_STARTED ((Delivery){DELIVERY_DEFERRED, .cause = {"it could not be started"}})

PRINTF_LIKE(2, 3) void delivery_add_header(struct curl_slist **headers, const char *format, ...);

typedef struct {
    Delivery delivery;
    int64_t reset_after_s; // from X-RateLimit-Reset-After, rounded up; 0 without one
    Phrase body;           // how it starts
} PostResponse;

// An HTTP POST. It frees the headers.
PostResponse delivery_post(const char *url, struct curl_slist *headers, const void *body, size_t size,
                           const atomic_bool *cancelled);
