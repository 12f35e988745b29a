#include "server/cli/thrift.h"

#include <stdbool.h>
#include <time.h>

#ifdef KOHU_PURGE_DELAY
#include <mimalloc.h>
#endif

enum {
    LOOK_EVERY_MS = 500,
    KEEP_FREED_MS = 250,               // or each burst of commands would have to fault its pages in again
    QUIET_TICKS = CLOCKS_PER_SEC / 50, // of the processor's time, between two looks
};

// mimalloc's. It is NULL in a build without.
void mi_collect(bool force) __attribute__((weak));

static void look(uv_timer_t *timer) {
    static clock_t used;
    static bool littered;
    (void)timer;
    bool quiet = clock() - used < QUIET_TICKS;
    if (quiet && littered) {
        mi_collect(true);
    }
    littered = !quiet;
    used = clock();
}

void thrift_start(uv_loop_t *loop, uv_timer_t *timer) {
#ifdef KOHU_PURGE_DELAY
    mi_option_set(KOHU_PURGE_DELAY, KEEP_FREED_MS);
#endif
    uv_timer_init(loop, timer);
    if (mi_collect != NULL) {
        uv_timer_start(timer, look, LOOK_EVERY_MS, LOOK_EVERY_MS);
    }
}
