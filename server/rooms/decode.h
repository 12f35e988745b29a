// From a client's bytes to JSON.
#pragma once

#include "common/field.h"

enum { NESTING_MAX = 32 };

// NULL with the code `bad_json` unless the bytes are one JSON object, with no key given twice.
json_t *decode_object(const char *bytes, size_t size, Refusal *refusal);
