// Shrinks a struct that is mostly zeros, such as a game's truth, which has room for far more than most games
// use.
#pragma once

#include "common/base.h"

// One block of memory, which `free` frees.
typedef struct Packed Packed;

enum { GAPS_MAX = 128 };

// Stretches that hold nothing of worth, in order, such as the unused ends of lists. They are not even looked
// at, and come back with anything in them.
typedef struct {
    struct {
        const void *from;
        const void *to;
    } gaps[GAPS_MAX];
    int count;
} Gaps;

void gaps_add(Gaps *gaps, const void *from, const void *to);

// All of an array but its first `used` items.
#define GAPS_ADD_END(gaps, array, used) gaps_add(gaps, (array) + (used), (array) + COUNT_OF(array))

Packed *pack_bytes(const void *bytes, size_t size, const Gaps *gaps);

// A copy of the bytes, which the caller frees.
void *pack_open(const Packed *packed);
