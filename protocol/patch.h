// JSON Merge Patch (RFC 7386), which carries each change to a seat's view. Views hold no nulls.
#pragma once

#include "common/json_writer.h"

// The smallest patch that turns one object into the other: {} if they are equal.
json_t *patch_between(const json_t *before, const json_t *after);

// Adds that patch's members to an object that the writer has open.
void patch_write(JsonWriter *writer, const json_t *before, const json_t *after);

// The patch of a member that is an object. If nothing is written in it, closing it takes it away.
typedef struct {
    size_t without;
    size_t empty;
} Nest;

Nest patch_open_nest(JsonWriter *writer, const char *key);
void patch_close_nest(JsonWriter *writer, Nest nest);

// Changes `target`, an object, in place. Nothing of `patch` is shared with it.
void patch_apply(json_t *target, const json_t *patch);
