// Posts to another server, on a thread of its own, so that a slow one holds up nothing else.
// It goes straight to the address given: through no proxy, and following no redirect.
#pragma once

#include "common/text.h"

#include <stdatomic.h>
#include <uv.h>

enum {
    COURIERS_MAX = 16, // at once, since each takes a thread and a few descriptors
    PARCEL_HEADERS_MAX = 4,
};

typedef struct {
    char *url;
    Phrase headers[PARCEL_HEADERS_MAX]; // such as "Title: Kohu"; the rest are empty
    char *body;
} Parcel;

typedef struct {
    int status;            // 0 if no answer came
    int64_t retry_after_s; // 0 unless the answer says
    int64_t reset_after_s; // from X-RateLimit-Reset-After, rounded up; likewise
    Phrase body;           // how the answer's starts
    Phrase account;        // what happened, without the address
} Delivery;

typedef void CourierDone(void *context, const Delivery *delivery);

// `done` is called on a later turn of the loop, and the parcel must last until then. Once `recalled` is set,
// the courier gives up within about a second.
void courier_send(uv_loop_t *loop, const Parcel *parcel, const atomic_bool *recalled, CourierDone *done,
                  void *context);
