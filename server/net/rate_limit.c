#include "server/net/rate_limit.h"

enum {
    BURST = 2 * SECOND,       // how far a bucket may fill before its client waits
    CUT_OFF = 30 * SECOND,    // and before an address's new connections are closed unheard
    SLICE = 2 * MILLISECOND,  // of one address's work, before the loop looks to the others
    CONNECTION_PRICE = 500,   // microseconds, for the work that libwebsockets does
    HANDSHAKE_PRICE = 1500,   // the same with TLS
    REQUESTS_MAX = 16,        // of one address, in hand at once
    HELD_MAX = 2 * BODIES_MAX // so that bodies alone cannot hold up their own requests
};

static const Microseconds UNTIL_REVIEWED = INT32_MAX;

Microseconds rate_now(const Net *net) {
    return (Microseconds)uv_now(net->loop) * MILLISECOND;
}

static bool is_shared_out(const Net *net) {
    return net->settings.share_percent < WHOLE_SHARE;
}

// How long it takes an address to earn that much work.
static Microseconds time_to_earn(const Net *net, Microseconds work) {
    return is_shared_out(net) ? work * WHOLE_SHARE / net->settings.share_percent : 0;
}

bool rate_has_room(Net *net, Address address) {
    const Usage *usage = usage_find(&net->usage_table, address, rate_now(net));
    return usage->connections < net->settings.address_connections_max + SURPLUS_MAX / 4 &&
           bucket_level(usage->work, rate_now(net)) < CUT_OFF;
}

void rate_add_connection(Connection *connection, Address client) {
    Net *net = connection->net;
    if (connection->usage == NULL) {
        Usage *usage = usage_find(&net->usage_table, client, rate_now(net));
        connection->usage = usage;
        connection->one_too_many = ++usage->connections > net->settings.address_connections_max;
        bucket_add(&usage->work, rate_now(net),
                   time_to_earn(net, net->tls ? HANDSHAKE_PRICE : CONNECTION_PRICE));
    }
}

void rate_begin_socket(Connection *connection) {
    Microseconds owed = bucket_level(connection->usage->work, rate_now(connection->net));
    bucket_add(&connection->counts[MESSAGE_COMMAND], rate_now(connection->net), owed > BURST ? owed : 0);
}

void rate_hold(Connection *connection, size_t bytes) {
    if (connection->usage != NULL) {
        connection->usage->held += bytes;
        connection->held += bytes;
    }
}

static void drop_debtor(Connection *connection) {
    if (connection->sharers > 0) {
        LIST_REMOVE(connection, debtor_link);
        connection->sharers = 0;
    }
}

void rate_remove_connection(Connection *connection) {
    Net *net = connection->net;
    Usage *usage = connection->usage;
    if (connection->throttled) {
        TAILQ_REMOVE(&net->throttled, connection, throttled_link);
    }
    if (usage != NULL) {
        Microseconds unpaid = bucket_level(connection->work, rate_now(net)) / int_max(connection->sharers, 1);
        bucket_add(&usage->work, rate_now(net), unpaid);
        drop_debtor(connection);
        usage->connections--;
        usage->held -= connection->held;
        rate_review(net);
    }
}

// The loop's clock stands still until it has looked for events again.
static void spend_slice(const Net *net, Usage *usage, Microseconds work) {
    usage->slice_spent = work + (usage->slice_began == rate_now(net) ? usage->slice_spent : 0);
    usage->slice_began = rate_now(net);
}

void rate_charge(const Net *net, Usage *usage, Microseconds work) {
    spend_slice(net, usage, work);
    bucket_add(&usage->work, rate_now(net), time_to_earn(net, work));
}

// An address's share is divided among those of its WebSockets that owe something, so idle ones take none.
static void join_debtors(Connection *connection) {
    drop_debtor(connection);
    int sharers = 1;
    for (Connection *each = LIST_FIRST(&connection->usage->debtors), *next = NULL; each; each = next) {
        next = LIST_NEXT(each, debtor_link);
        if (bucket_level(each->work, rate_now(each->net)) > 0) {
            sharers++;
        } else {
            drop_debtor(each);
        }
    }
    connection->sharers = sharers;
    LIST_INSERT_HEAD(&connection->usage->debtors, connection, debtor_link);
}

void net_charge(Connection *connection, Microseconds work) {
    const Net *net = connection->net;
    spend_slice(net, connection->usage, work);
    join_debtors(connection);
    bucket_add(&connection->work, rate_now(net), time_to_earn(net, work) * connection->sharers);
}

void net_count(Connection *connection, Counted kind) {
    const Net *net = connection->net;
    bucket_add(&connection->counts[kind], rate_now(net), SECOND / net->settings.per_second[kind]);
}

static Microseconds socket_owes(const Connection *connection, Microseconds now) {
    Microseconds most = bucket_level(connection->work, now);
    for (Counted kind = 0; kind < COUNTED_KINDS; kind++) {
        Microseconds owed = bucket_level(connection->counts[kind], now);
        most = owed > most ? owed : most;
    }
    return most;
}

// 0 if it may go on.
static Microseconds wait_of(const Connection *connection) {
    const Usage *usage = connection->usage;
    Microseconds now = rate_now(connection->net);
    if (connection->peer == NULL && (usage->requests >= REQUESTS_MAX || usage->held > HELD_MAX)) {
        return UNTIL_REVIEWED;
    }
    Microseconds owed = connection->peer ? socket_owes(connection, now) : bucket_level(usage->work, now);
    if (owed > BURST) {
        return owed - BURST;
    }
    bool has_had_its_slice = usage->slice_began == now && usage->slice_spent >= SLICE;
    return has_had_its_slice && is_shared_out(connection->net) ? MILLISECOND : 0;
}

static void resume_throttled(uv_timer_t *throttle_timer);

// Never at once, so that the loop looks for events in between.
static void set_throttle_timer(Net *net, Microseconds wait) {
    uint64_t milliseconds = (uint64_t)(wait + MILLISECOND - 1) / MILLISECOND;
    if (!uv_is_active((uv_handle_t *)&net->throttle_timer) ||
        uv_timer_get_due_in(&net->throttle_timer) > milliseconds) {
        uv_timer_start(&net->throttle_timer, resume_throttled, milliseconds, 0);
    }
}

static void wake(Connection *connection) {
    TAILQ_REMOVE(&connection->net->throttled, connection, throttled_link);
    connection->throttled = false;
    if (connection->peer != NULL) {
        websocket_schedule(connection);
        connection->net->handlers.resumed(connection->peer);
    } else {
        http_hand_over(connection);
    }
}

// One that is throttled again goes to the back, and is not looked at twice.
static void resume_throttled(uv_timer_t *throttle_timer) {
    Net *net = throttle_timer->data;
    const Connection *last = TAILQ_LAST(&net->throttled, Throttled);
    for (Connection *each = TAILQ_FIRST(&net->throttled), *next = NULL; each != NULL; each = next) {
        next = each == last ? NULL : TAILQ_NEXT(each, throttled_link);
        Microseconds wait = wait_of(each);
        if (wait > 0) {
            set_throttle_timer(net, wait);
        } else {
            wake(each);
        }
    }
}

void rate_review(Net *net) {
    if (!TAILQ_EMPTY(&net->throttled)) {
        set_throttle_timer(net, MILLISECOND);
    }
}

bool net_may_work(Connection *connection) {
    Microseconds wait = connection->throttled ? 0 : wait_of(connection);
    if (wait > 0) {
        connection->throttled = true;
        TAILQ_INSERT_TAIL(&connection->net->throttled, connection, throttled_link);
        set_throttle_timer(connection->net, wait);
        websocket_schedule(connection);
    }
    return !connection->throttled;
}
