// Reads a view or an answer, which come from the server and so need no checks. What is absent reads as
// "", 0, false or [0, 0], and a NULL object has only absent members.
#pragma once

#include "common/geometry.h"

#include <jansson.h>

const char *lookup_text(const json_t *object, const char *key);
bool lookup_is(const json_t *object, const char *key, const char *text);
int lookup_int(const json_t *object, const char *key);
bool lookup_flag(const json_t *object, const char *key);
Point lookup_point(const json_t *object, const char *key);
Point lookup_as_point(const json_t *pair);

// Whether the list under `key` holds that text, as in a piece's `tags`.
bool lookup_holds(const json_t *object, const char *key, const char *text);

// The key in a view's `sides` of the one that has that seat. NULL if there is none, as where each seat is a
// side.
const char *lookup_side_of(const json_t *view, const char *seat);

// The chance that an answer's `odds` give for that key.
double lookup_chance(const json_t *answer, const char *key);
