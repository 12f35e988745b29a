// What every other file needs: memory that never comes back empty, and a few one-line helpers.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { NONE = -1 }; // in place of an index

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index, first_argument)                                                            \
    __attribute__((format(printf, format_index, first_argument)))

// Running out of memory ends the process: every game is on disk, and a restart loses nothing.
__attribute__((returns_nonnull)) void *memory_new(size_t size);
__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resized(void *block, size_t size);
__attribute__((returns_nonnull)) void *memory_copy(const void *block, size_t size);

// Byte for byte, padding included: so true means that they are equal, and false only that they may not be.
#define SAME(a, b) memory_is_same(&(a), &(b), sizeof(a))
#define SAME_ITEMS(a, b, count) memory_is_same(a, b, (size_t)(count) * sizeof *(a))

static inline bool memory_is_same(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}
