#include "server/net/reply.h"

#include <string.h>
#include <time.h>

enum { HEAD_SIZE = 2048 };

// A link's fragment holds its secret, and the page must not be able to pass it to another host.
static const char SAFE_HEADERS[] =
    "Content-Security-Policy: default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\n"
    "Referrer-Policy: same-origin\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "X-Frame-Options: DENY\r\n";

static const struct {
    int status;
    const char *reason;
} REASONS[] = {
    {200, "OK"},
    {201, "Created"},
    {304, "Not Modified"},
    {400, "Bad Request"},
    {401, "Unauthorized"},
    {403, "Forbidden"},
    {404, "Not Found"},
    {405, "Method Not Allowed"},
    {409, "Conflict"},
    {411, "Length Required"},
    {413, "Content Too Large"},
    {426, "Upgrade Required"},
    {429, "Too Many Requests"},
    {500, "Internal Server Error"},
    {503, "Service Unavailable"},
};

static const char *reason_for(int status) {
    for (int i = 0; i < COUNT_OF(REASONS); i++) {
        if (REASONS[i].status == status) {
            return REASONS[i].reason;
        }
    }
    return "";
}

// The server never leaves the C locale, so the names are in English.
static Phrase http_date(void) {
    Phrase date;
    time_t now = time(NULL);
    strftime(date.text, sizeof date.text, "%a, %d %b %Y %H:%M:%S GMT", gmtime_r(&now, &(struct tm){0}));
    return date;
}

static void queue_head(Connection *connection, const Reply *reply) {
    Phrase content = {""};
    if (reply->type != NULL) {
        content = phrase("Content-Type: %s\r\nContent-Length: %zu\r\n", reply->type, reply->size);
    }
    char head[HEAD_SIZE];
    text_format(head, sizeof head,
                "HTTP/1.1 %d %s\r\nDate: %s\r\n%s%sCache-Control: %s\r\n%sConnection: close\r\n\r\n",
                reply->status, reason_for(reply->status), http_date().text, content.text,
                reply->headers ? reply->headers : "", reply->cacheable ? "no-cache" : "no-store",
                SAFE_HEADERS);
    connection_queue(connection, head, strlen(head));
}

bool reply_queue_more(Connection *connection) {
    size_t size = connection->unsent_size < CHUNK_SIZE ? connection->unsent_size : CHUNK_SIZE;
    if (size > 0) {
        connection_queue(connection, connection->unsent, size);
        connection->unsent += size;
        connection->unsent_size -= size;
    }
    return size > 0;
}

void reply_queue(Connection *connection, const Reply *reply) {
    queue_head(connection, reply);
    connection->reply_buffer = reply->buffer;
    connection->unsent = reply->body;
    connection->unsent_size = connection->head_only ? 0 : reply->size;
    reply_queue_more(connection);
    connection->replied = true;
    connection_drop_in(connection, TRANSFER_MS);
}

void reply_queue_problem(Connection *connection, Problem problem) {
    // It fits the first chunk, so it need not outlast this call.
    Phrase body = phrase("{\"code\":\"%s\",\"message\":\"%s\"}", problem.code, problem.message);
    Reply reply = {
        .status = problem.status, .type = "application/json", .body = body.text, .size = strlen(body.text)};
    reply_queue(connection, &reply);
}
