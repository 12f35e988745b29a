#include "server/net/connection.h"

#include "server/net/proxy.h"
#include "server/net/rate_limit.h"

#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>

struct Chunk {
    STAILQ_ENTRY(Chunk) link;
    size_t size;
    size_t room;
    unsigned char bytes[]; // after LWS_PRE bytes of room for libwebsockets' framing
};

static void hello_overdue(uv_timer_t *deadline) {
    Connection *connection = deadline->data;
    if (connection->peer != NULL) {
        connection->net->handlers.overdue(connection->peer);
    } else {
        connection_drop(connection);
    }
}

void connection_adopt(Net *net, int socket, Address address) {
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    struct lws *wsi = lws_adopt_socket_vhost(net->vhost, socket);
    if (wsi == NULL) {
        return; // and libwebsockets has closed it
    }
    Connection *connection = memory_zeroed(1, sizeof *connection);
    connection->net = net;
    connection->wsi = wsi;
    connection->address = address;
    connection->proxied = proxy_is_trusted(&net->settings, address);
    connection->surplus = ++net->connection_count > net->settings.connections_max;
    if (!connection->proxied) {
        rate_add_connection(connection, address);
    }
    STAILQ_INIT(&connection->outgoing);
    LIST_INSERT_HEAD(&net->connections, connection, link);
    lws_set_opaque_user_data(wsi, connection);
    uv_timer_init(net->loop, &connection->deadline);
    connection->deadline.data = connection;
    uv_timer_start(&connection->deadline, hello_overdue, (uint64_t)net->settings.hello_ms, 0);
}

static Chunk *take_chunk(Connection *connection) {
    Chunk *chunk = STAILQ_FIRST(&connection->outgoing);
    STAILQ_REMOVE_HEAD(&connection->outgoing, link);
    connection->outgoing_size -= chunk->size;
    return chunk;
}

static void free_memory(uv_handle_t *deadline) {
    Connection *connection = deadline->data;
    while (!STAILQ_EMPTY(&connection->outgoing)) {
        free(take_chunk(connection));
    }
    free(connection->incoming);
    free(connection->reply_buffer);
    free(connection);
}

void connection_free(Connection *connection) {
    connection->dead = true;
    http_abandon(connection);
    if (connection->peer != NULL) {
        connection->net->handlers.closed(connection->peer);
    }
    rate_remove_connection(connection);
    connection->net->connection_count--;
    LIST_REMOVE(connection, link);
    if (connection->due) {
        LIST_REMOVE(connection, due_link);
    }
    uv_close((uv_handle_t *)&connection->deadline, free_memory);
}

void connection_drop(Connection *connection) {
    shutdown(lws_get_socket_fd(connection->wsi), SHUT_RDWR);
    if (!connection->dead) {
        connection->dead = true;
        lws_callback_on_writable(connection->wsi);
    }
}

static void drop_now(uv_timer_t *deadline) {
    connection_drop(deadline->data);
}

void connection_drop_in(Connection *connection, int milliseconds) {
    uv_timer_start(&connection->deadline, drop_now, (uint64_t)milliseconds, 0);
}

void connection_gather(Connection *connection, const void *bytes, size_t size, size_t limit) {
    connection->overflowed |= connection->incoming_size + size > limit;
    if (connection->overflowed || size == 0) {
        return;
    }
    if (connection->incoming_size + size > connection->incoming_room) {
        connection->incoming_room = 2 * connection->incoming_size + size;
        connection->incoming = memory_resized(connection->incoming, connection->incoming_room);
    }
    memcpy(connection->incoming + connection->incoming_size, bytes, size);
    connection->incoming_size += size;
}

void connection_clear_incoming(Connection *connection) {
    free(connection->incoming);
    connection->incoming = NULL;
    connection->incoming_size = 0;
    connection->incoming_room = 0;
    connection->overflowed = false;
}

unsigned char *connection_extend(Connection *connection, size_t size) {
    enum { SPARE = 256 }; // for the ack that follows a frame
    if (STAILQ_EMPTY(&connection->outgoing) || connection->last->size + size > connection->last->room) {
        connection->last = memory_new(sizeof(Chunk) + LWS_PRE + size + SPARE);
        *connection->last = (Chunk){.room = size + SPARE};
        STAILQ_INSERT_TAIL(&connection->outgoing, connection->last, link);
    }
    unsigned char *end = connection->last->bytes + LWS_PRE + connection->last->size;
    connection->last->size += size;
    connection->outgoing_size += size;
    return end;
}

void connection_queue(Connection *connection, const void *bytes, size_t size) {
    if (!connection->dead) {
        memcpy(connection_extend(connection, size), bytes, size);
        lws_callback_on_writable(connection->wsi);
    }
}

Flush connection_flush(Connection *connection) {
    while (!connection->dead && !lws_partial_buffered(connection->wsi)) {
        if (STAILQ_EMPTY(&connection->outgoing)) {
            return FLUSH_DONE;
        }
        Chunk *chunk = take_chunk(connection);
        connection->dead =
            lws_write(connection->wsi, chunk->bytes + LWS_PRE, chunk->size, LWS_WRITE_HTTP) < 0;
        free(chunk);
    }
    if (connection->dead) {
        return FLUSH_FAILED;
    }
    lws_callback_on_writable(connection->wsi);
    return FLUSH_MORE;
}
