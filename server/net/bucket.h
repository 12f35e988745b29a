// A leaky bucket, which holds what a client has used against a limit, as the time that it takes to drain.
#pragma once

#include "common/effort.h"

typedef struct {
    Microseconds clear_at; // on the loop's clock
} Bucket;

// How long it will take to drain.
static inline Microseconds bucket_level(Bucket bucket, Microseconds now) {
    return bucket.clear_at > now ? bucket.clear_at - now : 0;
}

static inline void bucket_add(Bucket *bucket, Microseconds now, Microseconds more) {
    bucket->clear_at = now + bucket_level(*bucket, now) + more;
}
