#include "server/net/own_thread.h"

#include "common/base.h"

#include <stdlib.h>

typedef struct {
    OwnThreadCall *run;
    OwnThreadCall *done;
    void *context;
    uv_thread_t thread;
    bool started;
    uv_async_t finished;
} OwnThread;

static void run_thread(void *context) {
    OwnThread *own = context;
    own->run(own->context);
    uv_async_send(&own->finished);
}

static void report(uv_handle_t *finished) {
    OwnThread *own = finished->data;
    own->done(own->context);
    free(own);
}

static void on_finished(uv_async_t *finished) {
    OwnThread *own = finished->data;
    if (own->started) {
        uv_thread_join(&own->thread);
    }
    uv_close((uv_handle_t *)finished, report);
}

void own_thread_run(uv_loop_t *loop, OwnThreadCall *run, OwnThreadCall *done, void *context) {
    OwnThread *own = memory_zeroed(1, sizeof *own);
    *own = (OwnThread){.run = run, .done = done, .context = context, .finished.data = own};
    uv_async_init(loop, &own->finished, on_finished);
    own->started = uv_thread_create(&own->thread, run_thread, own) == 0;
    if (!own->started) {
        uv_async_send(&own->finished);
    }
}
