// A session's messages are dealt with strictly in order. While one is waiting for the disk or for its room's
// lock, those behind it wait in the inbox.
#include "server/sockets/sockets.h"

#include "server/rooms/decode.h"
#include "server/sockets/exchange.h"

#include <stdlib.h>
#include <string.h>

enum {
    INBOX_MAX = 256 * 1024,  // bytes
    MESSAGE_PRICE = 20,      // microseconds, for reading it and sending an answer
    BYTES_A_MICROSECOND = 2, // dear, because a command is stored whole
};

typedef struct Queued {
    STAILQ_ENTRY(Queued) link;
    Message message;
    char bytes[];
} Queued;

void *sockets_open(Rooms *rooms, Connection *connection, GameId game, int spectators_max) {
    Session *session = memory_zeroed(1, sizeof *session);
    *session =
        (Session){.rooms = rooms, .connection = connection, .game = game, .spectators_max = spectators_max};
    STAILQ_INIT(&session->inbox);
    return session;
}

static size_t queued_size(Message message) {
    return sizeof(Queued) + message.size;
}

static void enqueue(Session *session, Message message) {
    Queued *queued = memory_new(queued_size(message));
    queued->message = message;
    queued->message.bytes = memcpy(queued->bytes, message.bytes, message.size);
    STAILQ_INSERT_TAIL(&session->inbox, queued, link);
    session->inbox_size += queued_size(message);
}

static Queued *dequeue(Session *session) {
    Queued *queued = STAILQ_FIRST(&session->inbox);
    STAILQ_REMOVE_HEAD(&session->inbox, link);
    session->inbox_size -= queued_size(queued->message);
    return queued;
}

static void free_if_done(Session *session) {
    if (session->connection == NULL && !session->busy) {
        while (!STAILQ_EMPTY(&session->inbox)) {
            free(dequeue(session));
        }
        session_free(session);
    }
}

static void read_inbox(Session *session);

static void finish_exchange(void *context) {
    Exchange *exchange = context;
    Session *session = exchange->session;
    const Refusal *refusal = &exchange->task.refusal;
    session_charge(session, exchange->work + exchange->task.pool_time);
    if (refused(refusal) && exchange->fatal) {
        session_close(session, refusal);
    } else if (refused(refusal)) {
        session_refuse(session, exchange->id, refusal);
    } else if (exchange->reply != NULL) {
        session_send_text(session, exchange->reply);
    }
    json_decref(exchange->message);
    free(exchange->reply);
    free(exchange->state);
    game_free(exchange->copy);
    frames_free(&exchange->frames);
    session->busy = false;
    read_inbox(session);
    free_if_done(session);
}

static Exchange *begin_exchange(Session *session) {
    session->busy = true;
    Exchange exchange = {{.rooms = session->rooms, .finish = finish_exchange}, .session = session};
    return memory_copy(&exchange, sizeof exchange);
}

static json_t *decode_message(Session *session, Message message, Refusal *refusal) {
    session_charge(session, MESSAGE_PRICE + (Microseconds)(message.size / BYTES_A_MICROSECOND));
    if (message.kind == MESSAGE_TOO_LARGE) {
        refuse(refusal, "too_large", "The message is too large: the limit is %d bytes.", MESSAGE_MAX);
    } else if (message.kind == MESSAGE_BINARY) {
        refuse(refusal, "bad_json", "Send each message as text, not as binary.");
    }
    return refused(refusal) ? NULL : decode_object(message.bytes, message.size, refusal);
}

// Or "" if it has none that could be sent back.
static const char *id_of(const json_t *message) {
    return field_text(field_at(field_root(message, &(Refusal){0}), "id"), COMMAND_ID_MAX);
}

// NULL with a refusal.
static Stage *first_stage(Exchange *exchange) {
    static Stage *const STAGES[] = {hello_begin, command_begin, query_begin, seen_begin};
    Refusal *refusal = &exchange->task.refusal;
    Field root = field_root(exchange->message, refusal);
    Stage *first = STAGES[field_word(field_at(root, "type"), WORDS("hello", "command", "query", "seen"))];
    bool joined = exchange->session->state != SESSION_NEW;
    if (first != hello_begin && !joined) {
        refuse(refusal, "hello_first", "The first message must be a hello.");
    } else if (first != hello_begin && first != seen_begin && exchange->id[0] == '\0') {
        field_text(field_at(root, "id"), COMMAND_ID_MAX); // to say what is wrong with it
    } else if (first == hello_begin && joined) {
        refuse(refusal, "hello_again", "You have already said hello on this connection.");
    }
    return refused(refusal) ? NULL : first;
}

static void dispatch(Session *session, Message message) {
    Exchange *exchange = begin_exchange(session);
    exchange->message = decode_message(session, message, &exchange->task.refusal);
    text_format(exchange->id, sizeof exchange->id, "%s", id_of(exchange->message));
    Stage *first = first_stage(exchange);
    net_count(session->connection, first == command_begin ? MESSAGE_COMMAND : MESSAGE_QUERY);
    task_start(&exchange->task, first);
}

static bool is_ready(const Session *session) {
    return !session->busy && (session->state == SESSION_NEW || session->state == SESSION_LIVE);
}

// A loop, so that messages which are answered at once do not pile up on the stack.
static void read_inbox(Session *session) {
    if (session->reading) {
        return;
    }
    session->reading = true;
    while (is_ready(session) && !STAILQ_EMPTY(&session->inbox) && net_may_work(session->connection)) {
        Queued *queued = dequeue(session);
        dispatch(session, queued->message);
        free(queued);
    }
    session->reading = false;
}

static void refuse_unread(Session *session, Message message) {
    Refusal refusal = {0};
    json_t *unread = decode_message(session, message, &refusal);
    refuse(&refusal, "busy",
           "Too many of your messages are waiting. Send this one again once they are answered.");
    session_refuse(session, id_of(unread), &refusal);
    json_decref(unread);
}

void sockets_receive(void *peer, Message message) {
    Session *session = peer;
    if (net_may_work(session->connection) && is_ready(session) && STAILQ_EMPTY(&session->inbox)) {
        dispatch(session, message);
    } else if (session->inbox_size + queued_size(message) <= INBOX_MAX) {
        enqueue(session, message);
    } else {
        refuse_unread(session, message);
    }
}

void sockets_drained(void *peer) {
    Session *session = peer;
    if (session->state == SESSION_CATCHING_UP && !session->busy && net_may_work(session->connection)) {
        task_start(&begin_exchange(session)->task, hello_catch_up);
    }
}

void sockets_resumed(void *peer) {
    sockets_drained(peer);
    read_inbox(peer);
}

void sockets_overdue(void *peer) {
    session_close(peer, &(Refusal){"no_hello", "The server heard no hello in time."});
}

// A client that never says what it has seen is taken to have shown all that it was sent.
void sockets_goodbye(void *peer) {
    Session *session = peer;
    if (session->state == SESSION_LIVE && !session->reports_seen) {
        seen_note(session, game_seq(session->room->game, session->viewer));
    }
}

void sockets_closed(void *peer) {
    session_disconnect(peer);
    free_if_done(peer);
}
