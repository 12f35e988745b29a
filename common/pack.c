#include "common/pack.h"

#include <assert.h>
#include <stdlib.h>

enum { BLOCK = 64 };

// A whole block that is not all zero, with the blank ones just before it that lie outside the gaps.
typedef struct {
    uint32_t place;
    uint32_t zeros;
    uint8_t bytes[BLOCK];
} Block;

struct Packed {
    size_t size;
    size_t count;
    uint8_t end[BLOCK]; // the odd bytes after the last whole block
    Block blocks[];
};

static bool is_blank(const uint8_t *block) {
    uint64_t words[BLOCK / sizeof(uint64_t)];
    memcpy(words, block, BLOCK);
    uint64_t bits = 0;
    for (int i = 0; i < COUNT_OF(words); i++) {
        bits |= words[i];
    }
    return bits == 0;
}

void gaps_add(Gaps *gaps, const void *from, const void *to) {
    assert(gaps->count < GAPS_MAX && (gaps->count == 0 || gaps->gaps[gaps->count - 1].to <= from));
    gaps->gaps[gaps->count].from = from;
    gaps->gaps[gaps->count++].to = to;
}

// Packs the blocks from `place` that start before `end`, and returns where the next starts. The last is kept
// even if it is blank, to count the zeros before it.
static size_t pack_blocks(Packed *packed, const uint8_t *bytes, size_t place, size_t end) {
    size_t whole = packed->size - packed->size % BLOCK;
    end = end < whole ? end : whole;
    for (size_t kept = place; place < end; place += BLOCK) {
        if (!is_blank(bytes + place) || place + BLOCK >= end) {
            Block *block = &packed->blocks[packed->count++];
            block->place = (uint32_t)place;
            block->zeros = (uint32_t)(place - kept);
            memcpy(block->bytes, bytes + place, BLOCK);
            kept = place + BLOCK;
        }
    }
    return place;
}

// A block at each end of a gap may lie partly outside it.
static size_t most_blocks(size_t size, const Gaps *gaps) {
    for (int i = 0; i < gaps->count; i++) {
        size -= (size_t)((const uint8_t *)gaps->gaps[i].to - (const uint8_t *)gaps->gaps[i].from);
    }
    return size / BLOCK + 2 * (size_t)gaps->count;
}

Packed *pack_bytes(const void *bytes, size_t size, const Gaps *gaps) {
    const uint8_t *from = bytes;
    size_t whole = size - size % BLOCK;
    Packed *roomy = memory_new(sizeof(Packed) + most_blocks(size, gaps) * sizeof(Block));
    *roomy = (Packed){.size = size};
    size_t place = 0;
    for (int i = 0; i < gaps->count; i++) {
        place = pack_blocks(roomy, from, place, (size_t)((const uint8_t *)gaps->gaps[i].from - from));
        size_t after = (size_t)((const uint8_t *)gaps->gaps[i].to - from) / BLOCK * BLOCK;
        place = after > place ? after : place;
    }
    pack_blocks(roomy, from, place, size);
    memcpy(roomy->end, from + whole, size - whole);
    Packed *packed = memory_copy(roomy, sizeof(Packed) + roomy->count * sizeof(Block));
    free(roomy);
    return packed;
}

void *pack_open(const Packed *packed) {
    uint8_t *bytes = memory_new(packed->size);
    for (const Block *block = packed->blocks; block < packed->blocks + packed->count; block++) {
        if (block->zeros > 0) {
            memset(bytes + block->place - block->zeros, 0, block->zeros);
        }
        memcpy(bytes + block->place, block->bytes, BLOCK);
    }
    memcpy(bytes + packed->size - packed->size % BLOCK, packed->end, packed->size % BLOCK);
    return bytes;
}
