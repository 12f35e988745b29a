#include "server/cli/heap_trim.h"

#include "common/base.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

#ifdef KOHU_MIMALLOC
#include <mimalloc.h>
#endif

enum {
    SMALL_BLOCK = 256,
    CHECK_EVERY_MS = 500,
    QUIET_TICKS = CLOCKS_PER_SEC / 50, // of the processor's time, between two checks
};

// mimalloc's. It is NULL in a build without.
void mi_collect(bool force) __attribute__((weak));

static void trim_if_quiet(uv_timer_t *timer) {
    static clock_t used;
    static bool was_busy;
    (void)timer;
    bool quiet = clock() - used < QUIET_TICKS;
    if (quiet && was_busy) {
        mi_collect(true);
    }
    was_busy = !quiet;
    used = clock();
}

#ifdef KOHU_MIMALLOC
// Drawing a view makes hundreds of small blocks and frees them at once. In a heap of their own they stay in
// the processor's cache; among the games' blocks each would miss it.
static void *allocate_for_json(size_t size) {
    static _Thread_local mi_heap_t *small_blocks;
    small_blocks = small_blocks ? small_blocks : mi_heap_new();
    void *block = size <= SMALL_BLOCK ? mi_heap_malloc_small(small_blocks, size) : NULL;
    return block ? block : memory_resized(NULL, size);
}
#endif

void heap_trim_start(uv_loop_t *loop, uv_timer_t *timer) {
#ifdef KOHU_MIMALLOC
    json_set_alloc_funcs(allocate_for_json, free);
#endif
    uv_timer_init(loop, timer);
    if (mi_collect != NULL) {
        uv_timer_start(timer, trim_if_quiet, CHECK_EVERY_MS, CHECK_EVERY_MS);
    }
}
