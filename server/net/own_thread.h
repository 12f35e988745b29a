// Runs a function on a thread of its own, so that its waiting for another server holds up nothing else.
#pragma once

#include <uv.h>

typedef void OwnThreadCall(void *context);

// `done` is called on a later turn of the loop, even if no thread could be had and `run` never was.
void own_thread_run(uv_loop_t *loop, OwnThreadCall *run, OwnThreadCall *done, void *context);
