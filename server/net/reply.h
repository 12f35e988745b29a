// Writes HTTP replies. A connection carries one request and is then closed, because libwebsockets 4.1 can
// loop for ever on a request that is sent behind a POST.
#pragma once

#include "server/net/connection.h"

enum { TRANSFER_MS = 60 * 1000 }; // for a body to arrive, and between one part of a reply and the next

// An error of this layer's own. Its words are ours alone, and need no escaping in JSON.
typedef struct {
    int status; // 0 when there is none
    const char *code;
    const char *message;
} Problem;

// Queues the head and the body's first chunk, and takes the reply's buffer.
void reply_queue(Connection *connection, const Reply *reply);

// Queues the body's next chunk, if there is one. One for each turn of the loop keeps a large body from
// holding up moves.
bool reply_queue_more(Connection *connection);

void reply_queue_problem(Connection *connection, Problem problem);
