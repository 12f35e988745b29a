#include "common/base.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *block) {
    if (block == NULL) {
        fputs("kohu: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_new(size_t size) {
    return or_abort(malloc(size > 0 ? size : 1));
}

void *memory_zeroed(size_t count, size_t size) {
    return or_abort(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *memory_resized(void *block, size_t size) {
    return or_abort(realloc(block, size > 0 ? size : 1));
}

void *memory_copy(const void *block, size_t size) {
    void *copy = memory_new(size);
    if (size > 0) {
        memcpy(copy, block, size);
    }
    return copy;
}
