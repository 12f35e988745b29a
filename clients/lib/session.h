// A seat at a game. It keeps the view up to date, and when the connection drops it reconnects, resumes from
// its last frame and repeats what was unanswered, so that no command is lost or given twice.
#pragma once

#include "clients/lib/link.h"
#include "clients/lib/retry.h"

#include <jansson.h>

typedef struct Session Session;

// Any of the functions may be NULL. What they are given is borrowed, and they must not call the session.
typedef struct {
    void *context;
    bool from_start; // it wants the log from before the session was opened, too

    void (*event)(void *context, const json_t *event);   // a line of the seat's log, once only
    void (*signal)(void *context, const json_t *signal); // who is online, or the time left
    void (*lost)(void *context, const Refusal *reason);  // the connection is being sought again
    void (*regained)(void *context);

    // Asked now and then while a reply is overdue. False ends the session, with the code `abandoned`.
    bool (*is_patient)(void *context);
} Listener;

// Connects with the link's token, or as a spectator if it has none, and waits for the view. NULL with a
// refusal (see problem.h).
Session *session_open(const Link *link, Listener listener, Refusal *refusal);
void session_close(Session *session);

// Borrowed, and changed in place by any call below.
json_t *session_view(const Session *session);

// The number of the view's last frame.
int session_seq(const Session *session);

// Rises whenever the view changes.
int session_changes(const Session *session);

// Not NULL once the session is over for good, as when its token is refused. Every call then fails at once.
const Refusal *session_failure(const Session *session);

// Waits until the view changes, the deadline passes or the session fails.
void session_wait(Session *session, Deadline deadline);

// Waits for the acknowledgement, by which time the view shows the command's effect. Unless the command has a
// `seq` of its own it is dated `seen`: the session_seq of the view that it was decided on.
bool session_command(Session *session, const json_t *command, int seen, Refusal *refusal);

// The answer, owned by the caller, or NULL with a refusal.
json_t *session_query(Session *session, const json_t *query, Refusal *refusal);
