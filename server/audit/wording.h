// Tells what happened from how it was put, so that a release may reword anything and still audit older
// records.
#pragma once

#include <jansson.h>

// A copy of a frame or a patch without Kohu's own words, or NULL if nothing else is in it. Whatever a person
// typed into the command, which may be NULL, stays wherever it is quoted.
json_t *wording_left_out(json_t *json, const json_t *command);
