// A WebSocket, from the upgrade to the close.
#include "server/net/headers.h"
#include "server/net/rate_limit.h"

#include <string.h>

enum { GOODBYE_MS = 5000 }; // for a client that is being hung up on to take what is queued

enum { SILENCES_MAX = 2 };

// A pong echoes this. libwebsockets would not tell us of an empty one.
static const char PING[] = "kohu";

static const Problem NOT_FOUND = {404, "not_found", "There is no WebSocket at this address."};

static Problem find_peer(Connection *connection) {
    Request request = {0};
    Problem problem = headers_read(connection, &request);
    if (problem.status != 0) {
        return problem;
    }
    const NetHandlers *handlers = &connection->net->handlers;
    rate_begin_socket(connection);
    connection->peer = handlers->open(handlers->context, connection, request.path.text);
    return connection->peer ? problem : NOT_FOUND;
}

int websocket_upgrade(Connection *connection, char *protocol) {
    if (strcasecmp(protocol, "websocket") != 0) {
        // Some clients offer HTTP/2 with every request. libwebsockets has no way to decline and go on, but
        // it reads the name again after this callback.
        protocol[0] = '\0';
        return CARRY_ON;
    }
    if (connection->peer != NULL || connection->exchange != NULL || connection->replied) {
        return CLOSE_NOW;
    }
    Problem problem = find_peer(connection);
    if (problem.status == 0) {
        return CARRY_ON;
    }
    reply_queue_problem(connection, problem);
    connection_flush(connection);
    return CLOSE_NOW;
}

static bool is_open(const Connection *connection) {
    return !connection->dead && connection->close_code == 0;
}

static Message gathered(const Connection *connection) {
    if (connection->overflowed) {
        return (Message){MESSAGE_TOO_LARGE, "", 0};
    }
    if (lws_frame_is_binary(connection->wsi)) {
        return (Message){MESSAGE_BINARY, "", 0};
    }
    return (Message){MESSAGE_TEXT, connection->incoming ? connection->incoming : "",
                     connection->incoming_size};
}

int websocket_receive(Connection *connection, const void *bytes, size_t size) {
    if (!is_open(connection)) {
        return CARRY_ON;
    }
    connection->silences = 0; // the pong of a client that is being slowed waits behind its messages
    connection_gather(connection, bytes, size, MESSAGE_MAX);
    if (lws_is_final_fragment(connection->wsi)) {
        connection->net->handlers.message(connection->peer, gathered(connection));
        connection_clear_incoming(connection);
    }
    return CARRY_ON;
}

void websocket_hear_goodbye(Connection *connection) {
    if (is_open(connection)) {
        connection->net->handlers.goodbye(connection->peer);
    }
}

// From a timer, because libwebsockets 4.1 on libuv leaves out the close frame if a callback asks to close.
static void send_close(uv_timer_t *deadline) {
    Connection *connection = deadline->data;
    connection_drop_in(connection, GOODBYE_MS);
    if (!connection->dead) {
        connection->dead = true;
        lws_close_reason(connection->wsi, (enum lws_close_status)connection->close_code, NULL, 0);
        lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    }
}

int websocket_write(Connection *connection) {
    if (connection->dead) {
        return CARRY_ON; // it is closing already
    }
    Flush flush = connection_flush(connection);
    if (flush != FLUSH_DONE) {
        return flush == FLUSH_FAILED ? CLOSE_NOW : CARRY_ON;
    }
    if (connection->close_code != 0) {
        uv_timer_start(&connection->deadline, send_close, 0, 0);
    } else {
        connection->net->handlers.drained(connection->peer);
    }
    return CARRY_ON;
}

void websocket_schedule(Connection *connection) {
    if (connection->peer != NULL && !connection->due) {
        connection->due = true;
        LIST_INSERT_HEAD(&connection->net->due, connection, due_link);
    }
}

// Not from its own callback, or libwebsockets would keep back what it has read, and on libuv forget it.
static void read_unless_throttled(Connection *connection) {
    bool unread = connection->throttled && is_open(connection);
    if (connection->unread != unread) {
        connection->unread = unread;
        lws_rx_flow_control(connection->wsi, !unread);
    }
}

// Waiting to be told that a socket is writable, as it nearly always is, would double the system calls.
void websocket_flush_due(uv_prepare_t *prepare) {
    Net *net = prepare->data;
    while (!LIST_EMPTY(&net->due)) {
        Connection *connection = LIST_FIRST(&net->due);
        LIST_REMOVE(connection, due_link);
        connection->due = false;
        read_unless_throttled(connection);
        if (websocket_write(connection) == CLOSE_NOW) {
            connection_drop(connection);
        }
    }
}

typedef enum { FRAME_TEXT = 0x81, FRAME_PING = 0x89 } Opening;

// Framed here (RFC 6455, 5.2) and not by libwebsockets, so that several messages can share a write.
static void queue_frame(Connection *connection, Opening opening, const char *text, size_t size) {
    enum { TWO_BYTES = 126, EIGHT_BYTES = 127 };
    int length_bytes = size < TWO_BYTES ? 0 : size <= UINT16_MAX ? 2 : 8;
    unsigned char *out = connection_extend(connection, 2 + (size_t)length_bytes + size);
    *out++ = (unsigned char)opening;
    *out++ = length_bytes == 0 ? (unsigned char)size : length_bytes == 2 ? TWO_BYTES : EIGHT_BYTES;
    while (length_bytes-- > 0) {
        *out++ = (unsigned char)((uint64_t)size >> (8 * length_bytes));
    }
    memcpy(out, text, size);
    websocket_schedule(connection);
}

void net_send(Connection *connection, const char *text) {
    if (!is_open(connection)) {
        return;
    }
    if (connection->outgoing_size > BACKLOG_MAX) {
        connection_drop(connection); // it can resume from its last frame
        return;
    }
    queue_frame(connection, FRAME_TEXT, text, strlen(text));
}

static void ping(uv_timer_t *deadline) {
    Connection *connection = deadline->data;
    if (++connection->silences > SILENCES_MAX) {
        connection_drop(connection);
    } else if (is_open(connection)) {
        queue_frame(connection, FRAME_PING, PING, strlen(PING));
    }
}

void net_welcome(Connection *connection) {
    if (is_open(connection)) {
        uint64_t every = (uint64_t)connection->net->settings.ping_ms;
        uv_timer_start(&connection->deadline, ping, every, every);
    }
}

int64_t net_silence_ms(const NetSettings *settings) {
    return (int64_t)(SILENCES_MAX + 1) * settings->ping_ms;
}

void net_hang_up(Connection *connection, CloseCode code) {
    if (is_open(connection)) {
        connection->close_code = code;
        lws_callback_on_writable(connection->wsi);
        connection_drop_in(connection, GOODBYE_MS);
    }
}
