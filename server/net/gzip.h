// Compresses a reply on the thread pool, since a long game's record would hold up the loop.
#pragma once

#include "server/net/net.h"

// Takes the reply's buffer. The rest of it lasts only for the call.
typedef void GzipDone(Request *request, const Reply *compressed);

// Takes the reply's buffer. `done` is called on a later turn of the loop.
void gzip_reply(uv_loop_t *loop, Request *request, const Reply *reply, GzipDone *done);
