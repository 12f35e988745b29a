// Writes compact JSON straight to text, byte for byte as jansson would. Every command saves a state and sends
// frames, and building those as trees first took most of its time.
#pragma once

#include "common/base.h"

#include <jansson.h>
#include <string.h>

// Start from {0}. The text has no terminator until scribe_finish.
typedef struct {
    char *text;
    size_t length;
    size_t room;
    bool exact;  // reals get all 17 digits; otherwise 15, which hides the error in a number such as 0.1
    bool sorted; // objects' members go in the order of their keys
} Scribe;

void scribe_grow(Scribe *scribe, size_t more);

// Where to write up to `size` more bytes, which the caller then adds to the length.
static inline char *scribe_room(Scribe *scribe, size_t size) {
    if (scribe->length + size >= scribe->room) {
        scribe_grow(scribe, size);
    }
    return scribe->text + scribe->length;
}

static inline void scribe_bytes(Scribe *scribe, const char *bytes, size_t size) {
    memcpy(scribe_room(scribe, size), bytes, size);
    scribe->length += size;
}

// Text that is JSON already.
static inline void scribe_raw(Scribe *scribe, const char *text) {
    scribe_bytes(scribe, text, strlen(text));
}

// The comma before a member of the object that is open, unless it is the first.
static inline void scribe_separate(Scribe *scribe) {
    char *out = scribe_room(scribe, 1);
    *out = ',';
    scribe->length += out[-1] != '{';
}

void scribe_integer(Scribe *scribe, int64_t value);

// In quotes, and escaped. It must be UTF-8.
void scribe_string(Scribe *scribe, const char *text, size_t size);

// Starts a member of the object that is open, with a comma if need be.
void scribe_key(Scribe *scribe, const char *key);

void scribe_json(Scribe *scribe, const json_t *json);

// The text, which the caller frees.
char *scribe_finish(Scribe *scribe);
