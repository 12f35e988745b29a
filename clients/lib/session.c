#include "clients/lib/session.h"

#include "clients/lib/problem.h"
#include "clients/lib/secret.h"
#include "clients/lib/socket.h"
#include "protocol/lookup.h"
#include "protocol/patch.h"
#include "protocol/wire.h"

#include <stdlib.h>

enum { HANDSHAKE_MS = 30000, PATIENCE_MS = 200 };

struct Session {
    Link link;
    Listener listener;
    Socket *socket;  // NULL between connections
    int failures;    // connections that have failed since the last good one
    Refusal dropped; // why the last one did
    Deadline next_try;
    Refusal failure;

    json_t *view;
    bool opened; // the view has once been up to date
    int seq;
    bool resumable; // the server can carry on from `seq`
    int changes;

    json_t *request; // sent and not yet answered
    json_t *reply;
};

static void say_hello(Session *session) {
    json_t *hello = json_pack("{ss si}", "type", "hello", "protocol", PROTOCOL_VERSION);
    if (session->link.token[0] != '\0') {
        wire_set_text(hello, "token", session->link.token);
    }
    wire_set_flag(hello, "signals", session->listener.signal != NULL);
    if (session->resumable) {
        wire_set_int(hello, "after", session->seq);
        wire_set_flag(hello, "live", true);
    }
    socket_send(session->socket, hello);
    json_decref(hello);
}

static void connect_again(Session *session) {
    session->socket = socket_open(&session->link);
    say_hello(session);
    if (session->request != NULL) {
        socket_send(session->socket, session->request);
    }
}

static void drop(Session *session, const Refusal *reason) {
    socket_close(session->socket);
    session->socket = NULL;
    session->dropped = *reason;
    if (problem_is(reason, "ahead")) {
        // The server has been restored from a backup, so our copy is of a game that it has forgotten.
        session->resumable = false;
    } else if (!problem_is_passing(reason)) {
        session->failure = *reason;
        return;
    }
    session->next_try = retry_time(session->failures);
    if (session->failures++ == 0 && session->opened && session->listener.lost != NULL) {
        session->listener.lost(session->listener.context, reason);
    }
}

static void note_live(Session *session) {
    if (session->failures > 0 && session->opened && session->listener.regained != NULL) {
        session->listener.regained(session->listener.context);
    }
    session->failures = 0;
    session->opened = true;
}

static void take_view(Session *session, const json_t *message) {
    note_live(session);
    json_decref(session->view);
    session->view = json_object();
    patch_apply(session->view, json_object_get(message, "view"));
    session->seq = lookup_int(message, "seq");
    session->resumable = true;
    session->changes++;
}

static void take_frame(Session *session, const json_t *frame, Refusal *fault) {
    if (!session->resumable || lookup_int(frame, "seq") != (int64_t)session->seq + 1) {
        refuse(fault, "cut_off", "A frame from %s came out of order.", session->link.authority);
        return;
    }
    patch_apply(session->view, json_object_get(frame, "patch"));
    session->seq++;
    session->changes++;
    const json_t *events = json_object_get(frame, "events");
    for (size_t i = 0; i < json_array_size(events) && session->listener.event != NULL; i++) {
        session->listener.event(session->listener.context, json_array_get(events, i));
    }
}

static bool is_reply(const Session *session, const json_t *message) {
    bool answers = lookup_is(message, "type", "ack") || lookup_is(message, "type", "answer") ||
                   lookup_is(message, "type", "refused");
    return answers && session->request != NULL &&
           lookup_is(message, "id", lookup_text(session->request, "id"));
}

static bool is_signal(const json_t *message) {
    return lookup_is(message, "type", "presence") || lookup_is(message, "type", "clock");
}

static void take_message(Session *session, json_t *message, Refusal *fault) {
    if (lookup_is(message, "type", "frame")) {
        take_frame(session, message, fault);
    } else if (lookup_is(message, "type", "view")) {
        take_view(session, message);
    } else if (lookup_is(message, "type", "live")) {
        note_live(session);
    } else if (is_signal(message) && session->listener.signal != NULL) {
        session->listener.signal(session->listener.context, message);
    } else if (is_reply(session, message)) {
        session->reply = json_incref(message);
    } else if (lookup_is(message, "type", "refused") && json_object_get(message, "id") == NULL) {
        problem_report(message, fault);
    }
}

// Deals with one message, or one failure to get one.
static void step(Session *session, Deadline deadline) {
    if (session->socket == NULL) {
        deadline_await(deadline < session->next_try ? deadline : session->next_try);
        if (!deadline_passed(session->next_try)) {
            return;
        }
        connect_again(session);
    }
    Refusal fault = {0};
    json_t *message = socket_receive(session->socket, deadline, &fault);
    take_message(session, message, &fault);
    json_decref(message);
    if (refused(&fault)) {
        drop(session, &fault);
    }
}

static void await_first_view(Session *session) {
    Deadline last_try = deadline_in(FIRST_CONTACT_MS);
    Deadline last_word = deadline_in(HANDSHAKE_MS);
    while (!session->opened && !refused(&session->failure)) {
        step(session, last_word);
        if (session->socket == NULL && deadline_passed(last_try)) {
            session->failure = session->dropped;
        } else if (!session->opened && deadline_passed(last_word)) {
            refuse(&session->failure, "cut_off", "%s did not answer in time.", session->link.authority);
        }
    }
}

Session *session_open(const Link *link, Listener listener, Refusal *refusal) {
    Session *session = memory_zeroed(1, sizeof *session);
    session->link = *link;
    session->listener = listener;
    session->view = json_object();
    session->resumable = listener.from_start;
    await_first_view(session);
    if (refused(&session->failure)) {
        *refusal = session->failure;
        session_close(session);
        return NULL;
    }
    return session;
}

void session_close(Session *session) {
    socket_close(session->socket);
    json_decref(session->view);
    free(session);
}

json_t *session_view(const Session *session) {
    return session->view;
}

int session_seq(const Session *session) {
    return session->seq;
}

int session_changes(const Session *session) {
    return session->changes;
}

const Refusal *session_failure(const Session *session) {
    return refused(&session->failure) ? &session->failure : NULL;
}

void session_wait(Session *session, Deadline deadline) {
    int changes = session->changes;
    while (session->changes == changes && !refused(&session->failure) && !deadline_passed(deadline)) {
        step(session, deadline);
    }
}

static void try_patience(Session *session) {
    const Listener *listener = &session->listener;
    if (listener->is_patient != NULL && !listener->is_patient(listener->context)) {
        refuse(&session->failure, "abandoned", "Left before %s had answered.", session->link.authority);
    }
}

// Sends the request, and gives the reply to it or NULL with a refusal.
static json_t *await_reply(Session *session, Refusal *refusal) {
    if (session->socket != NULL) {
        socket_send(session->socket, session->request);
    }
    session->reply = NULL;
    Deadline overdue = deadline_in(PATIENCE_MS);
    while (session->reply == NULL && !refused(&session->failure)) {
        step(session, overdue);
        if (deadline_passed(overdue)) {
            try_patience(session);
            overdue = deadline_in(PATIENCE_MS);
        }
    }
    if (session->reply == NULL) {
        *refusal = session->failure;
    } else if (lookup_is(session->reply, "type", "refused")) {
        problem_report(session->reply, refusal);
        json_decref(session->reply);
        return NULL;
    }
    return session->reply;
}

// The id is random because a command's must differ from any that this seat has used, from any device.
static json_t *exchange(Session *session, const char *type, const json_t *body, Refusal *refusal) {
    session->request = json_deep_copy(body);
    wire_set_text(session->request, "type", type);
    wire_set_text(session->request, "id", secret_make().hex);
    Refusal fault = {0};
    json_t *reply = await_reply(session, &fault);
    for (int failures = 0; problem_is_passing(&fault); failures++) {
        retry_pause(failures);
        try_patience(session);
        fault = (Refusal){0};
        reply = await_reply(session, &fault);
    }
    json_decref(session->request);
    session->request = NULL;
    if (reply == NULL) {
        *refusal = fault;
    }
    return reply;
}

bool session_command(Session *session, const json_t *command, int seen, Refusal *refusal) {
    json_t *dated = json_copy((json_t *)command);
    if (json_object_get(dated, "seq") == NULL) {
        wire_set_int(dated, "seq", seen);
    }
    json_t *ack = exchange(session, "command", dated, refusal);
    json_decref(dated);
    bool done = ack != NULL;
    json_decref(ack);
    return done;
}

json_t *session_query(Session *session, const json_t *query, Refusal *refusal) {
    return exchange(session, "query", query, refusal);
}
