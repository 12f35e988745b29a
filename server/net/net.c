// Starts and stops libwebsockets, and gives it the connections that arrive.
#include "server/net/connection.h"
#include "server/net/listener.h"
#include "server/net/proxy.h"
#include "server/net/rate_limit.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    OTHER_DESCRIPTORS = 160, // the database, the loop, the webhooks and the like
    DESCRIPTORS_MIN = 256,   // which leaves 64 for connections
    ACCEPTS_A_TURN = 64,
    ACCEPT_PAUSE_MS = 100,
    RECEIVE_CHUNK = 512, // each WebSocket keeps a buffer of this size
    STALL_SECONDS = 20,
    CLOSING_MS = 1000,
};

// Its own pings are off: it keeps their timers in a sorted list, at a cost that grows with the connections.
static const lws_retry_bo_t NO_PINGS = {0};

static int dispatch(Connection *connection, enum lws_callback_reasons reason, void *bytes, size_t size) {
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return http_begin(connection);
    case LWS_CALLBACK_HTTP_BODY:
        return http_gather(connection, bytes, size);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return http_write(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return websocket_upgrade(connection, bytes);
    case LWS_CALLBACK_RECEIVE:
        return websocket_receive(connection, bytes, size);
    case LWS_CALLBACK_RECEIVE_PONG:
        connection->silences = 0;
        return CARRY_ON;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        websocket_hear_goodbye(connection);
        return CARRY_ON;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return websocket_write(connection);
    case LWS_CALLBACK_RAW_ADOPT: // what a CONNECT request turns into
        return CLOSE_NOW;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLOSED_HTTP:
        connection->dead = true;
        return CARRY_ON;
    case LWS_CALLBACK_WSI_DESTROY:
        lws_set_opaque_user_data(connection->wsi, NULL);
        connection_free(connection);
        return CARRY_ON;
    default:
        return CARRY_ON;
    }
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *bytes, size_t size) {
    if (reason == LWS_CALLBACK_OPENSSL_LOAD_EXTRA_SERVER_VERIFY_CERTS) {
        return tls_serve(lws_vhost_user(bytes), user) ? CARRY_ON : CLOSE_NOW;
    }
    // These come with a stand-in that is only part of a struct lws.
    bool stand_in = reason == LWS_CALLBACK_PROTOCOL_INIT || reason == LWS_CALLBACK_PROTOCOL_DESTROY ||
                    reason == LWS_CALLBACK_OPENSSL_LOAD_EXTRA_CLIENT_VERIFY_CERTS ||
                    reason == LWS_CALLBACK_VHOST_CERT_AGING;
    Connection *connection = wsi && !stand_in ? lws_get_opaque_user_data(wsi) : NULL;
    return connection ? dispatch(connection, reason, bytes, size) : CARRY_ON;
}

static const struct lws_protocols PROTOCOLS[] = {
    {.name = "kohu", .callback = on_event, .rx_buffer_size = RECEIVE_CHUNK, .tx_packet_size = CHUNK_SIZE},
    {0},
};

static void on_arrival(uv_poll_t *arrivals, int status, int events);

static void accept_again(uv_timer_t *timer) {
    Net *net = timer->data;
    for (int i = 0; i < net->listener_count; i++) {
        uv_poll_start(&net->listeners[i].arrivals, UV_READABLE, on_arrival);
    }
}

static bool accept_one(Net *net, uv_poll_t *arrivals) {
    int listener = -1;
    uv_fileno((uv_handle_t *)arrivals, &listener);
    struct sockaddr_storage from = {0};
    int socket =
        accept4(listener, (struct sockaddr *)&from, &(socklen_t){sizeof from}, SOCK_NONBLOCK | SOCK_CLOEXEC);
    Address address = address_of_socket(&from);
    net->turned_away += socket >= 0 && net->connection_count >= net->settings.connections_max;
    if (socket >= 0 && net->connection_count < net->settings.connections_max + SURPLUS_MAX &&
        (proxy_is_trusted(&net->settings, address) || rate_has_room(net, address))) {
        connection_adopt(net, socket, address);
    } else if (socket >= 0) {
        close(socket);
    } else if (errno != EAGAIN && errno != ECONNABORTED) {
        // The system is short of something, and asking again at once would spin.
        uv_poll_stop(arrivals);
        uv_timer_start(&net->timer, accept_again, ACCEPT_PAUSE_MS, 0);
    }
    return socket >= 0;
}

static void on_arrival(uv_poll_t *arrivals, int status, int events) {
    (void)status;
    (void)events;
    int accepted = 0;
    while (accepted < ACCEPTS_A_TURN && accept_one(arrivals->data, arrivals)) {
        accepted++;
    }
}

// It asks for no more than enough, as libwebsockets sizes its tables by the limit.
bool net_reserve_descriptors(NetSettings *settings, Refusal *refusal) {
    const int spare = SURPLUS_MAX + OTHER_DESCRIPTORS;
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_max < DESCRIPTORS_MIN) {
        return refuse(refusal, "few_descriptors",
                      "The system allows the server only %d open files, and it needs at least %d. Raise the "
                      "limit with \"ulimit -n\", or with LimitNOFILE under systemd.",
                      (int)limit.rlim_max, DESCRIPTORS_MIN);
    }
    rlim_t wanted = (rlim_t)settings->connections_max + spare;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    settings->connections_max = (int)limit.rlim_cur - spare;
    return true;
}

static bool start_library(Net *net, Refusal *refusal) {
    lws_set_log_level(0, NULL); // its messages can quote what a client sent
    struct lws_context_creation_info info = {
        .options =
            LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_VALIDATE_UTF8,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .foreign_loops = (void *[]){net->loop},
        .pcontext = &net->context,
        .max_http_header_data = HEAD_MAX,
        .timeout_secs = STALL_SECONDS,
        .retry_and_idle_policy = &NO_PINGS,
        .gid = -1,
        .uid = -1,
        .user = net->tls,
        .alpn = "http/1.1",
    };
    if (net->tls != NULL) {
        info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT | LWS_SERVER_OPTION_CREATE_VHOST_SSL_CTX |
                        LWS_SERVER_OPTION_DISABLE_OS_CA_CERTS;
    }
    net->context = lws_create_context(&info);
    net->vhost = net->context ? lws_create_vhost(net->context, &info) : NULL;
    return net->vhost != NULL ||
           refuse(refusal, "no_library",
                  "libwebsockets would not start. Is its libuv plugin (libwebsockets-evlib-uv) installed?");
}

static bool start_listening(Net *net, Refusal *refusal) {
    for (int i = 0; i < net->settings.endpoint_count; i++) {
        Listener *listener = &net->listeners[i];
        listener->socket =
            listener_open(net->settings.endpoints[i].host.text, net->settings.endpoints[i].port, refusal);
        if (listener->socket < 0) {
            return false;
        }
        uv_poll_init_socket(net->loop, &listener->arrivals, listener->socket);
        listener->arrivals.data = net;
        net->listener_count++;
    }
    return true;
}

Net *net_open(uv_loop_t *loop, const NetSettings *settings, NetHandlers handlers, Refusal *refusal) {
    Tls *tls = settings->certificate ? tls_open(settings->certificate, settings->private_key, refusal) : NULL;
    if (refused(refusal)) {
        return NULL;
    }
    Net *net = memory_zeroed(1, sizeof *net);
    *net = (Net){.loop = loop, .settings = *settings, .handlers = handlers, .tls = tls};
    uv_timer_init(loop, &net->timer);
    net->timer.data = net;
    usage_open(&net->usage_table);
    TAILQ_INIT(&net->throttled);
    uv_timer_init(loop, &net->throttle_timer);
    net->throttle_timer.data = net;
    uv_prepare_init(loop, &net->prepare);
    net->prepare.data = net;
    uv_prepare_start(&net->prepare, websocket_flush_due);
    if (!start_listening(net, refusal) || !start_library(net, refusal)) {
        net_close(net);
        return NULL;
    }
    accept_again(&net->timer);
    return net;
}

struct sockaddr_storage net_address(const Net *net, int endpoint) {
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    getsockname(net->listeners[endpoint].socket, (struct sockaddr *)&address, &size);
    return address;
}

NetFigures net_figures(const Net *net) {
    return (NetFigures){net->connection_count, net->settings.connections_max, net->turned_away,
                        net->tls ? tls_expiry(net->tls) : 0};
}

bool net_reload_certificate(Net *net, Refusal *refusal) {
    return net->tls ? tls_reload(net->tls, refusal)
                    : refuse(refusal, "bad_certificate", "The server was started without --cert.");
}

static void stop_waiting(uv_timer_t *timer) {
    uv_stop(timer->loop);
}

// A request that is under way may still be answered.
static void close_connections(Net *net) {
    for (Connection *each = LIST_FIRST(&net->connections); each != NULL; each = LIST_NEXT(each, link)) {
        if (each->peer != NULL) {
            net_hang_up(each, CLOSE_GOING_AWAY);
        } else if (each->exchange == NULL && !each->replied) {
            connection_drop(each);
        }
    }
    uv_timer_start(&net->timer, stop_waiting, CLOSING_MS, 0);
    while (net->connection_count > 0 && uv_is_active((uv_handle_t *)&net->timer)) {
        uv_run(net->loop, UV_RUN_ONCE);
    }
}

void net_close(Net *net) {
    for (int i = 0; i < net->listener_count; i++) {
        uv_close((uv_handle_t *)&net->listeners[i].arrivals, NULL);
        close(net->listeners[i].socket);
    }
    net->listener_count = 0;
    close_connections(net);
    uv_close((uv_handle_t *)&net->timer, NULL);
    uv_close((uv_handle_t *)&net->throttle_timer, NULL);
    uv_close((uv_handle_t *)&net->prepare, NULL);
    // On a loop that is not its own, libwebsockets stops in two halves with a run of the loop between them.
    lws_context_destroy(net->context);
    uv_run(net->loop, UV_RUN_DEFAULT);
    lws_context_destroy(net->context);
    usage_close(&net->usage_table);
    tls_close(net->tls);
    free(net);
}
