// Gives the system back the memory that a burst of work has left free, once the server is quiet again.
#pragma once

#include <uv.h>

// Close the timer to stop it.
void heap_trim_start(uv_loop_t *loop, uv_timer_t *timer);
