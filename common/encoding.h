// Text as people save and type it.
#pragma once

#include "common/refusal.h"

// A file's text as UTF-8 in composed form (NFC), with no byte-order mark and with \n for every line end.
// It reads UTF-8, UTF-16 of either order with or without a mark, and Windows-1252. The caller frees it.
// NULL, with code `bad_encoding`, for what is not text or mixes encodings.
char *encoding_decode(const char *bytes, size_t size, Refusal *refusal);

// How many of its first bytes are whole characters of UTF-8.
size_t encoding_valid_length(const char *text);

// UTF-8 text in composed form. The caller frees it.
char *encoding_compose(const char *text);

// The form in which keywords are compared: small letters, no macrons or accents, and no space at either end.
// The caller frees it.
char *encoding_fold(const char *text);

// Whether two words fold to the same, counting a space, a hyphen and an underscore as alike.
bool encoding_same_word(const char *a, const char *b);

// Whether UTF-8 text has only spaces of any width, fillers, joiners and accents with no letter.
bool encoding_is_invisible(const char *text);

// Whether it embeds, overrides or isolates a direction of writing, which can reorder what follows it.
bool encoding_steers_direction(const char *text);
