// How jansson gets its memory. As in base.h it never comes back empty, so jansson's results need no checks.
#pragma once

#include <stdalign.h>
#include <stddef.h>

enum { JSON_SCRATCH_SIZE = 64 * 1024 };

// Room for JSON that is made only to be written out and freed. Its blocks are handed out in a row, so they
// cost almost nothing and stay in the processor's cache. What does not fit comes from the heap.
typedef struct {
    size_t used;
    int blocks; // that are not yet freed
    alignas(max_align_t) char bytes[JSON_SCRATCH_SIZE];
} JsonScratch;

// Between the two, this thread's new JSON lies in the scratch. All of it must be freed by then.
void json_scratch_open(JsonScratch *scratch);
void json_scratch_close(JsonScratch *scratch);
