#include "common/shared.h"

#include "common/base.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>

// Comes just before the block.
typedef struct {
    alignas(max_align_t) atomic_int holders;
    size_t size;
} Header;

static Header *header_of(const void *block) {
    return (Header *)block - 1;
}

void *shared_new(const void *bytes, size_t size) {
    Header *header = memory_zeroed(1, sizeof *header + size);
    atomic_init(&header->holders, 1);
    header->size = size;
    return bytes != NULL ? memcpy(header + 1, bytes, size) : header + 1;
}

const char *shared_text(const char *text) {
    return shared_new(text, strlen(text) + 1);
}

void shared_hold(const void *block) {
    if (block != NULL) {
        atomic_fetch_add(&header_of(block)->holders, 1);
    }
}

void shared_release(const void *block) {
    if (block != NULL && atomic_fetch_sub(&header_of(block)->holders, 1) == 1) {
        free(header_of(block));
    }
}

void *shared_unshare(const void *block) {
    if (atomic_load(&header_of(block)->holders) == 1) {
        return (void *)block;
    }
    void *copy = shared_new(block, header_of(block)->size);
    shared_release(block);
    return copy;
}
