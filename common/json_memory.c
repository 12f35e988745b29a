#include "common/json_memory.h"

#include "common/base.h"

#include <jansson.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    ALIGNMENT = alignof(double),
    CHUNK_SIZE = 16 * 1024,
    CHUNKS = JSON_SCRATCH_SIZE / CHUNK_SIZE,
    THREADS_MAX = 32, // any more use the heap
};

// Its blocks are handed out in a row, from the start again once all are freed.
typedef struct {
    uint32_t used;
    uint32_t blocks;
    alignas(ALIGNMENT) char bytes[CHUNK_SIZE - 2 * sizeof(uint32_t)];
} Chunk;

// They lie together, so that any thread can tell their blocks from the heap's.
static Chunk scratches[THREADS_MAX][CHUNKS];
static atomic_uint scratches_taken;

static _Thread_local Chunk *own;
static _Thread_local Chunk *current; // NULL while the scratch is closed

static Chunk *first_with_room(size_t size) {
    for (int i = 0; own != NULL && i < CHUNKS; i++) {
        if (size < sizeof own->bytes - own[i].used) {
            return &own[i];
        }
    }
    return NULL;
}

static void *take(Chunk *chunk, size_t size) {
    void *block = chunk->bytes + chunk->used;
    chunk->used += (uint32_t)(size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    chunk->blocks++;
    return block;
}

__attribute__((noinline)) static void *allocate_elsewhere(size_t size) {
    Chunk *chunk = current != NULL ? first_with_room(size) : NULL;
    if (chunk == NULL) {
        return memory_new(size);
    }
    current = chunk;
    return take(chunk, size);
}

static void *allocate(size_t size) {
    bool fits = current != NULL && size < sizeof current->bytes - current->used;
    return fits ? take(current, size) : allocate_elsewhere(size);
}

static void release(void *block) {
    size_t place = (uintptr_t)block - (uintptr_t)own;
    if (place < JSON_SCRATCH_SIZE && own != NULL) {
        Chunk *chunk = &own[place / CHUNK_SIZE];
        chunk->used = --chunk->blocks > 0 ? chunk->used : 0;
    } else if ((uintptr_t)block - (uintptr_t)scratches >= sizeof scratches) {
        free(block);
    }
}

__attribute__((constructor)) static void install(void) {
    json_set_alloc_funcs(allocate, release);
}

void json_scratch_open(void) {
    if (own == NULL && scratches_taken < THREADS_MAX) {
        unsigned number = scratches_taken++;
        own = number < THREADS_MAX ? scratches[number] : NULL;
    }
    current = own;
}

void json_scratch_close(void) {
    current = NULL;
}

size_t json_scratch_blocks(void) {
    size_t blocks = 0;
    for (int i = 0; own != NULL && i < CHUNKS; i++) {
        blocks += own[i].blocks;
    }
    return blocks;
}
