// A long text that shares most of itself with the one before, as a campaign's saved state does.
//
// It is a JSON string, or a list of them: the fragments, and then an outline with a FRAGMENT_MARK where each
// that is not empty belongs. The text is JSON, so it holds no such byte.
#pragma once

#include <jansson.h>

enum { FRAGMENT_MARK = 1 };

// The text in one block. NULL for NULL. The caller frees the results of all three.
char *fragments_join(const json_t *text);

// The later text, with a reference in place of each run that it has in common with the earlier, if both are
// lists. This is part of the storage format: a reference is a mark, and then "OFFSET,SIZE;".
char *fragments_abridge(const json_t *earlier, const json_t *later);

// The later text again. NULL if a reference does not fit.
char *fragments_restore(const char *earlier, const char *abridged);
