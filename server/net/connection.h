// What the parts of this layer share: one accepted socket, whether it carries a request or a WebSocket.
#pragma once

#include "server/net/net.h"
#include "server/net/tls.h"
#include "server/net/usage.h"

#include <libwebsockets.h>
#include <sys/queue.h>

enum {
    HEAD_MAX = 16 * 1024,
    CHUNK_SIZE = 64 * 1024,      // the most that is given to the system at once
    SURPLUS_MAX = 32,            // connections over the cap that are told so; any more are just closed
    BODIES_MAX = 4 * UPLOAD_MAX, // the bytes that one address may be sending
};

typedef struct Exchange Exchange;
typedef struct Chunk Chunk;

struct Connection {
    Net *net;
    struct lws *wsi;
    LIST_ENTRY(Connection) link;
    uv_timer_t deadline;
    Address address;   // of the socket's other end
    bool proxied;      // that is a trusted proxy, so only a request's head says who the client is
    bool surplus;      // over the cap, and let in only to be told so
    bool dead;         // nothing more can be sent
    bool one_too_many; // the same as `surplus`, for its address's cap
    bool throttled;    // it waits for its share (rate_limit.c)
    bool unread;       // libwebsockets has been told not to read from it

    int sharers; // its address's debtors when `work` was last added to; 0 if it is not listed among them
    LIST_ENTRY(Connection) debtor_link;
    Bucket work;
    Bucket counts[COUNTED_KINDS];
    Usage *usage; // NULL until the client's address is known
    size_t held;  // its part of its address's
    TAILQ_ENTRY(Connection) throttled_link;

    char *incoming; // a body or a message, as it arrives
    size_t incoming_size;
    size_t incoming_room;
    bool overflowed;

    STAILQ_HEAD(, Chunk) outgoing;
    Chunk *last; // of those, while there are any
    size_t outgoing_size;
    LIST_ENTRY(Connection) due_link;
    bool due; // it has messages to be sent before the loop next waits

    Exchange *exchange; // a request that has not been answered
    bool head_only;     // it is a HEAD
    bool replied;
    const char *unsent; // the rest of the reply's body, which is queued a chunk at a time
    size_t unsent_size;
    void *reply_buffer;

    void *peer; // a WebSocket's
    CloseCode close_code;
    int silences; // pings since it was last heard from
};

typedef struct {
    int socket;
    uv_poll_t arrivals;
} Listener;

struct Net {
    uv_loop_t *loop;
    NetSettings settings;
    NetHandlers handlers;
    struct lws_context *context;
    struct lws_vhost *vhost;
    Tls *tls; // NULL for plain HTTP
    Listener listeners[ENDPOINTS_MAX];
    int listener_count;
    uv_timer_t timer;
    LIST_HEAD(, Connection) connections;
    int connection_count;
    int64_t turned_away;
    LIST_HEAD(, Connection) due;
    uv_prepare_t prepare; // of those that are due
    int uploads;          // requests under way that are larger than BODY_MAX
    UsageTable usage_table;
    TAILQ_HEAD(Throttled, Connection) throttled;
    uv_timer_t throttle_timer; // for the first of them to wake
};

// Takes over an accepted socket.
void connection_adopt(Net *net, int socket, Address address);
void connection_free(Connection *connection);

// Cuts it off with no goodbye. libwebsockets reports the close on a later turn of the loop.
void connection_drop(Connection *connection);
void connection_drop_in(Connection *connection, int milliseconds);

// Adds to `incoming`, or sets `overflowed` if that would pass `limit`.
void connection_gather(Connection *connection, const void *bytes, size_t size, size_t limit);
void connection_clear_incoming(Connection *connection);

// For the next time that the socket is writable.
void connection_queue(Connection *connection, const void *bytes, size_t size);

// Room for that many bytes at the end of the queue, in the same write as the last if they are few.
unsigned char *connection_extend(Connection *connection, size_t size);

typedef enum { FLUSH_DONE, FLUSH_MORE, FLUSH_FAILED } Flush;

// Writes as much of the queue as the socket takes.
Flush connection_flush(Connection *connection);

// What a libwebsockets callback returns.
enum { CARRY_ON = 0, CLOSE_NOW = -1 };

// The callbacks of a plain request (http.c).
int http_begin(Connection *connection);
int http_gather(Connection *connection, const void *bytes, size_t size);
void http_hand_over(Connection *connection);
int http_write(Connection *connection);
void http_abandon(Connection *connection);

// The callbacks of a WebSocket (websocket.c).
int websocket_upgrade(Connection *connection, char *protocol);
int websocket_receive(Connection *connection, const void *bytes, size_t size);
void websocket_hear_goodbye(Connection *connection);
int websocket_write(Connection *connection);

// Makes it due, if it is a WebSocket: it has something to send, or has been throttled or resumed.
void websocket_schedule(Connection *connection);

// Sees to every WebSocket that is due.
void websocket_flush_due(uv_prepare_t *prepare);
