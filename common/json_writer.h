// Writes compact JSON straight to text, byte for byte as jansson would. Every command saves a state and sends
// frames, and building those as trees first took most of its time.
#pragma once

#include "common/base.h"

#include <jansson.h>
#include <string.h>

// Start from {0}. The text has no terminator until json_writer_finish.
typedef struct {
    char *text;
    size_t length;
    size_t room;
    bool exact;  // reals get all 17 digits; otherwise 15, which hides the error in a number such as 0.1
    bool sorted; // objects' members go in the order of their keys
} JsonWriter;

void json_writer_grow(JsonWriter *writer, size_t more);

// Where to write up to `size` more bytes, which the caller then adds to the length.
static inline char *json_writer_room(JsonWriter *writer, size_t size) {
    if (writer->length + size >= writer->room) {
        json_writer_grow(writer, size);
    }
    return writer->text + writer->length;
}

static inline void json_writer_bytes(JsonWriter *writer, const char *bytes, size_t size) {
    memcpy(json_writer_room(writer, size), bytes, size);
    writer->length += size;
}

// Text that is JSON already.
static inline void json_writer_raw(JsonWriter *writer, const char *text) {
    json_writer_bytes(writer, text, strlen(text));
}

// The comma before a member of the object that is open, unless it is the first.
static inline void json_writer_separate(JsonWriter *writer) {
    char *out = json_writer_room(writer, 1);
    *out = ',';
    writer->length += out[-1] != '{';
}

void json_writer_integer(JsonWriter *writer, int64_t value);

// In quotes, and escaped. It must be UTF-8.
void json_writer_string(JsonWriter *writer, const char *text, size_t size);

// Starts a member of the object that is open, with a comma if need be.
void json_writer_key(JsonWriter *writer, const char *key);

void json_writer_json(JsonWriter *writer, const json_t *json);

// The text, which the caller frees.
char *json_writer_finish(JsonWriter *writer);
