#include "common/json_memory.h"

#include "common/base.h"

#include <assert.h>
#include <jansson.h>
#include <stdlib.h>

enum { ALIGNMENT = alignof(double) };

static _Thread_local JsonScratch *current;

static void *allocate(size_t size) {
    JsonScratch *scratch = current;
    if (scratch == NULL || size >= JSON_SCRATCH_SIZE - scratch->used) {
        return memory_new(size);
    }
    void *block = scratch->bytes + scratch->used;
    scratch->used += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    scratch->blocks++;
    return block;
}

static void release(void *block) {
    JsonScratch *scratch = current;
    if (scratch == NULL || (uintptr_t)block - (uintptr_t)scratch->bytes >= JSON_SCRATCH_SIZE) {
        free(block);
    } else if (--scratch->blocks == 0) {
        scratch->used = 0;
    }
}

__attribute__((constructor)) static void install(void) {
    json_set_alloc_funcs(allocate, release);
}

void json_scratch_open(JsonScratch *scratch) {
    assert(current == NULL);
    scratch->used = 0;
    scratch->blocks = 0;
    current = scratch;
}

void json_scratch_close(JsonScratch *scratch) {
    assert(scratch->blocks == 0);
    current = NULL;
}
