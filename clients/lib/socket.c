#include "clients/lib/socket.h"

#include "clients/lib/problem.h"
#include "clients/lib/received.h"
#include "protocol/wire.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_SIZE = 1 << 16,
    DESCRIPTORS = 16, // or libwebsockets sizes its tables for every descriptor that the process may have
    LONGEST_SLEEP_MS = 1000,
};

// Finds a connection that has died without a word.
static const lws_retry_bo_t LIVENESS = {.secs_since_valid_ping = 20, .secs_since_valid_hangup = 40};

struct Socket {
    const Link *link;
    struct lws_context *context;
    SSL_CTX *tls;
    struct lws *wsi; // NULL once the connection has ended
    lws_sorted_usec_list_t alarm;
    bool reached;
    Refusal fault; // why the connection ended, once it has
    Received received;
    json_t *inbox; // lists, oldest first
    json_t *outbox;
};

static void fail(Socket *socket, const char *cause) {
    problem_disconnected(socket->link, socket->reached, cause, &socket->fault);
    socket->wsi = NULL;
}

// Owned by the caller, or NULL if there is none.
static json_t *take_first(json_t *queue) {
    json_t *message = json_incref(json_array_get(queue, 0));
    json_array_remove(queue, 0);
    return message;
}

static void ask_to_write(Socket *socket) {
    if (socket->reached && socket->wsi != NULL && json_array_size(socket->outbox) > 0) {
        lws_callback_on_writable(socket->wsi);
    }
}

static bool write_one(Socket *socket) {
    json_t *message = take_first(socket->outbox);
    if (message == NULL) {
        return true;
    }
    char *text = wire_dump(message);
    size_t size = strlen(text);
    unsigned char *padded = memory_zeroed(LWS_PRE + size + 1, 1);
    memcpy(padded + LWS_PRE, text, size + 1);
    bool written = lws_write(socket->wsi, padded + LWS_PRE, size, LWS_WRITE_TEXT) >= 0;
    free(padded);
    free(text);
    json_decref(message);
    ask_to_write(socket);
    return written;
}

static bool read_part(Socket *socket, const void *bytes, size_t size) {
    if (!received_add(&socket->received, bytes, size, socket->link, &socket->fault)) {
        return false;
    }
    if (lws_is_final_fragment(socket->wsi) &&
        json_array_append_new(socket->inbox, received_take(&socket->received)) != 0) {
        return refuse(&socket->fault, "bad_reply", "%s sent something that is not a Kohu message.",
                      socket->link->authority);
    }
    return true;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in, size_t size) {
    Socket *socket = lws_context_user(lws_get_context(wsi));
    switch (reason) {
    case LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION:
        // Here `size` is OpenSSL's verdict, and it stands.
        if (size == 0) {
            problem_untrusted(socket->link, X509_STORE_CTX_get_error(user), &socket->fault);
        }
        return 0;
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        socket->reached = true;
        ask_to_write(socket);
        return 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_one(socket) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        return read_part(socket, in, size) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        fail(socket, in ? in : "no answer");
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_CLOSED_CLIENT_HTTP:
        fail(socket, "it was closed");
        return 0;
    default:
        return 0;
    }
}

static const struct lws_protocols PROTOCOLS[] = {
    {.name = "kohu", .callback = on_event, .rx_buffer_size = CHUNK_SIZE},
    {0},
};

// The system's authorities and no others: left to itself, libwebsockets also trusts a folder named ../share.
static SSL_CTX *tls_settings(void) {
    SSL_CTX *tls = SSL_CTX_new(TLS_client_method());
    SSL_CTX_set_min_proto_version(tls, TLS1_2_VERSION);
    SSL_CTX_set_default_verify_paths(tls);
    return tls;
}

// One context to a connection, so that destroying it leaves no event still to come.
static struct lws_context *create_context(Socket *socket) {
    lws_set_log_level(0, NULL);
    socket->tls = socket->link->secure ? tls_settings() : NULL;
    return lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = PROTOCOLS,
        .options = socket->link->secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0,
        .provided_client_ssl_ctx = socket->tls,
        .http_proxy_address = "", // it would follow http_proxy, but ignore no_proxy
        .fd_limit_per_thread = DESCRIPTORS,
        .gid = -1,
        .uid = -1,
        .user = socket,
    });
}

Socket *socket_open(const Link *link) {
    Socket *socket = memory_zeroed(1, sizeof *socket);
    *socket = (Socket){.link = link, .inbox = json_array(), .outbox = json_array()};
    socket->context = create_context(socket);
    Phrase path = phrase("/api/v1/games/%s/ws", link->game);
    struct lws_client_connect_info target = {
        .context = socket->context,
        .address = link->host,
        .port = link->port,
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (link->secure ? LCCSCF_USE_SSL : 0),
        .host = link->authority,
        .path = path.text,
        .alpn = "http/1.1",
        .local_protocol_name = PROTOCOLS[0].name,
        .retry_and_idle_policy = &LIVENESS,
        .pwsi = &socket->wsi,
    };
    if (socket->context == NULL || lws_client_connect_via_info(&target) == NULL) {
        fail(socket, "no answer");
    }
    return socket;
}

void socket_close(Socket *socket) {
    if (socket == NULL) {
        return;
    }
    if (socket->context != NULL) {
        lws_context_destroy(socket->context);
    }
    SSL_CTX_free(socket->tls);
    free(socket->received.bytes);
    json_decref(socket->inbox);
    json_decref(socket->outbox);
    free(socket);
}

void socket_send(Socket *socket, json_t *message) {
    json_array_append(socket->outbox, message);
    ask_to_write(socket);
}

// A timer alone does not make lws_service return.
static void on_alarm(lws_sorted_usec_list_t *alarm) {
    lws_cancel_service(lws_container_of(alarm, Socket, alarm)->context);
}

// Waits for something to happen. False once the connection has ended or the deadline has passed.
static bool serve(Socket *socket, Deadline deadline) {
    int64_t left = deadline - deadline_in(0);
    if (refused(&socket->fault) || left <= 0) {
        return false;
    }
    lws_usec_t sleep = (left < LONGEST_SLEEP_MS ? left : LONGEST_SLEEP_MS) * LWS_US_PER_MS;
    lws_sul_schedule(socket->context, 0, &socket->alarm, on_alarm, sleep);
    if (lws_service(socket->context, 0) < 0) {
        fail(socket, "the network failed");
    }
    lws_sul_cancel(&socket->alarm);
    return true;
}

json_t *socket_receive(Socket *socket, Deadline deadline, Refusal *refusal) {
    while (json_array_size(socket->inbox) == 0 && serve(socket, deadline)) {
    }
    json_t *message = take_first(socket->inbox);
    if (message == NULL && refused(&socket->fault)) {
        *refusal = socket->fault;
    }
    return message;
}
