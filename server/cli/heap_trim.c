#include "server/cli/heap_trim.h"

#include <stdbool.h>
#include <time.h>

enum {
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

void heap_trim_start(uv_loop_t *loop, uv_timer_t *timer) {
    uv_timer_init(loop, timer);
    if (mi_collect != NULL) {
        uv_timer_start(timer, trim_if_quiet, CHECK_EVERY_MS, CHECK_EVERY_MS);
    }
}
