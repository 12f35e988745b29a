// Blocks of memory that copies of a state share, with a count of their holders. Any thread may hold or
// release one, and nobody changes one that another holds.
#pragma once

#include <stddef.h>

// A new block with one holder. It is zeroed if `bytes` is NULL.
void *shared_new(const void *bytes, size_t size);
const char *shared_text(const char *text);

// Each does nothing with NULL.
void shared_hold(const void *block);
void shared_release(const void *block);

// Trades a hold on the block for one that may be changed: the same, if nobody else holds it, or else a copy.
void *shared_unshare(const void *block);
