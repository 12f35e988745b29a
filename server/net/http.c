// A request, from its head to its reply.
#include "server/net/gzip.h"
#include "server/net/headers.h"
#include "server/net/rate_limit.h"

#include <stdlib.h>
#include <string.h>

// Closing on a body that is still arriving can destroy the reply, so one that is refused is still read to its
// end, up to this size.
enum { DISCARD_MAX = 16 * BODY_MAX };

enum { UPLOADS_MAX = 8 }; // at once, which bounds the memory that they hold

enum {
    BYTES_A_MICROSECOND = 200, // the price of sending a reply
    BYTES_COMPRESSED_A_MICROSECOND = 40,
    FIXED_PRICE = 500, // microseconds, for a request whose real time must not be told
};

enum { OK = 200, WORTH_COMPRESSING = 1024 };

static const Problem TOO_LARGE = {413, "too_large", "The request is too large: the limit is 1 MiB."};
static const Problem UPLOAD_TOO_LARGE = {413, "too_large", "The request is too large: the limit is 8 MiB."};
static const Problem TOO_MANY_UPLOADS = {503, "busy",
                                         "The server is busy with other uploads. Try again soon."};
static const Problem NO_LENGTH = {411, "length_required",
                                  "Send the body whole, with a Content-Length header."};

struct Exchange {
    Request request;        // first, so that net_reply can find the rest
    Connection *connection; // NULL once the client has gone
    Net *uploading;         // where it is counted, if it is larger than BODY_MAX
    size_t awaited;         // bytes of the body
    Problem problem;
    bool handed_over;
};

static void free_exchange(Exchange *exchange) {
    if (exchange->connection != NULL) {
        exchange->connection->exchange = NULL;
    }
    if (exchange->uploading != NULL) {
        exchange->uploading->uploads--;
    }
    free(exchange->request.body);
    free(exchange);
}

static Problem admit_upload(Exchange *exchange, long long length) {
    Net *net = exchange->connection->net;
    if (net->handlers.takes_uploads == NULL || !net->handlers.takes_uploads(exchange->request.path.text)) {
        return TOO_LARGE;
    }
    if (length > UPLOAD_MAX || net->uploads == UPLOADS_MAX) {
        return length > UPLOAD_MAX ? UPLOAD_TOO_LARGE : TOO_MANY_UPLOADS;
    }
    net->uploads++;
    exchange->uploading = net;
    return (Problem){0};
}

static Problem body_problem(Exchange *exchange, long long length) {
    if (header_present(exchange->connection, WSI_TOKEN_HTTP_TRANSFER_ENCODING)) {
        return NO_LENGTH;
    }
    // An upload counts as the largest, so that one address cannot have all the places.
    size_t room = length > BODY_MAX ? UPLOAD_MAX : length > 0 ? (size_t)length : 0;
    if (room > MESSAGE_MAX && exchange->request.usage->held + room > BODIES_MAX) {
        return TOO_MANY_UPLOADS;
    }
    Problem problem = length > BODY_MAX ? admit_upload(exchange, length) : (Problem){0};
    rate_hold(exchange->connection, problem.status == 0 && room > MESSAGE_MAX ? room : 0);
    return problem;
}

static Exchange *open_exchange(Connection *connection, long long length) {
    Exchange *exchange = memory_zeroed(1, sizeof *exchange);
    exchange->connection = connection;
    exchange->problem = headers_read(connection, &exchange->request);
    if (exchange->problem.status == 0) {
        exchange->problem = body_problem(exchange, length);
    }
    return exchange;
}

void http_hand_over(Connection *connection) {
    Exchange *exchange = connection->exchange;
    exchange->handed_over = true;
    exchange->request.body = connection->incoming;
    exchange->request.body_size = connection->incoming_size;
    connection->incoming = NULL;
    connection_clear_incoming(connection);
    const NetHandlers *handlers = &connection->net->handlers;
    connection->usage->requests++;
    bool secret = handlers->touches_secrets != NULL && handlers->touches_secrets(exchange->request.path.text);
    exchange->request.may_compress = !secret;
    Microseconds before = effort_so_far();
    handlers->request(handlers->context, &exchange->request);
    rate_charge(connection->net, connection->usage, secret ? FIXED_PRICE : effort_so_far() - before);
}

static int complete(Connection *connection) {
    lws_set_timeout(connection->wsi, NO_PENDING_TIMEOUT, 0);
    Exchange *exchange = connection->exchange;
    if (exchange->problem.status != 0) {
        reply_queue_problem(connection, exchange->problem);
        free_exchange(exchange);
    } else if (net_may_work(connection)) {
        http_hand_over(connection);
    }
    return CARRY_ON;
}

int http_begin(Connection *connection) {
    static const char GO_AHEAD[] = "HTTP/1.1 100 Continue\r\n\r\n";
    if (connection->exchange != NULL || connection->replied) {
        return CLOSE_NOW;
    }
    long long length = strtoll(header_text(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH).text, NULL, 10);
    bool asks_first = header_present(connection, WSI_TOKEN_HTTP_EXPECT);
    connection->head_only = header_present(connection, WSI_TOKEN_HEAD_URI);
    connection->exchange = open_exchange(connection, length);
    connection_drop_in(connection, TRANSFER_MS);
    if (length <= 0 || length > DISCARD_MAX || (asks_first && connection->exchange->problem.status != 0)) {
        return complete(connection);
    }
    connection->exchange->awaited = (size_t)length;
    if (asks_first) {
        connection_queue(connection, GO_AHEAD, strlen(GO_AHEAD));
    }
    return CARRY_ON;
}

// The body's end is found here, since libwebsockets 4.3 misses it if anything follows, even a line's end.
int http_gather(Connection *connection, const void *bytes, size_t size) {
    Exchange *exchange = connection->exchange;
    if (exchange == NULL || exchange->awaited == 0) {
        return CARRY_ON;
    }
    size = size < exchange->awaited ? size : exchange->awaited;
    exchange->awaited -= size;
    if (exchange->problem.status == 0) {
        connection_gather(connection, bytes, size, exchange->uploading ? UPLOAD_MAX : BODY_MAX);
    }
    return exchange->awaited == 0 ? complete(connection) : CARRY_ON;
}

static void send_reply(Request *request, const Reply *reply) {
    Exchange *exchange = (Exchange *)request;
    if (exchange->connection != NULL) {
        reply_queue(exchange->connection, reply);
    } else {
        free(reply->buffer);
    }
    request->usage->requests--;
    rate_review((Net *)request->net);
    free_exchange(exchange);
}

// Only a 200: the 201 for a new game has its invitations. Pages were compressed when they were built.
static bool should_compress(const Request *request, const Reply *reply) {
    return request->takes_gzip && request->may_compress && reply->status == OK &&
           reply->size >= WORTH_COMPRESSING && text_equal(reply->type, "application/json");
}

void net_reply(Request *request, const Reply *reply) {
    Connection *connection = ((Exchange *)request)->connection;
    bool compresses = connection != NULL && should_compress(request, reply);
    size_t rate = compresses ? BYTES_COMPRESSED_A_MICROSECOND : BYTES_A_MICROSECOND;
    if (connection != NULL) {
        rate_hold(connection, reply->size);
    }
    rate_charge(request->net, request->usage, request->work + (Microseconds)(reply->size / rate));
    if (compresses) {
        gzip_reply(request->net->loop, request, reply, send_reply);
    } else {
        send_reply(request, reply);
    }
}

int http_write(Connection *connection) {
    Flush flush = connection_flush(connection);
    if (flush == FLUSH_FAILED ||
        (flush == FLUSH_DONE && connection->replied && !reply_queue_more(connection))) {
        return CLOSE_NOW;
    }
    connection_drop_in(connection, TRANSFER_MS);
    return CARRY_ON;
}

void http_abandon(Connection *connection) {
    if (connection->exchange != NULL && !connection->exchange->handed_over) {
        free_exchange(connection->exchange);
    } else if (connection->exchange != NULL) {
        connection->exchange->connection = NULL;
    }
}
