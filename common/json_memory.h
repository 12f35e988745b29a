// How jansson gets its memory. As in base.h it never comes back empty, so jansson's results need no checks.
#pragma once

#include <stddef.h>

enum { JSON_SCRATCH_SIZE = 256 * 1024 };

// Between the two, this thread's new JSON lies in its scratch, as far as that has room. It is for JSON that
// is made only to be written out, and which this thread soon frees: the same few bytes serve again and again,
// and so stay in the processor's cache. JSON that is kept, or passed to another thread, is safe but uses it
// up.
// Text from json_dumps would lie there too, where `free` cannot take it: use wire_dump.
void json_scratch_open(void);
void json_scratch_close(void);

// How many blocks of this thread's scratch are in use.
size_t json_scratch_blocks(void);
