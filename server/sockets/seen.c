// A client's word that its player has seen the game, which drops the seat's alerts. The session does not wait
// for the store, and nobody is told, so no player can learn anything from it.
#include "server/sockets/exchange.h"

#include "server/store/alerts.h"

enum { SEEN_PRICE = 50 }; // microseconds

typedef struct {
    Task task;
    Seat seat;
    int seq;
    bool owed;
} Seen;

static void write_seen(Store *store, void *context) {
    const Seen *seen = context;
    store_drop_seen_alerts(store, &seen->task.room->listing, seen->seat, seen->seq);
}

static void drop_if_owed(void *context) {
    const Seen *seen = context;
    if (seen->owed) {
        task_write(context, write_seen, NULL);
    }
}

static void read_owed(Store *store, void *context) {
    Seen *seen = context;
    seen->owed = store_owes_alerts(store, &seen->task.room->listing, seen->seat);
}

// Mostly nothing is owed, and a read costs no commit.
static void begin(void *task) {
    task_read(task, read_owed, drop_if_owed);
}

void seen_note(Session *session, int seq) {
    if (session->viewer != SPECTATORS) {
        Seen *seen =
            memory_copy(&(Seen){{.rooms = session->rooms}, session->viewer, .seq = seq}, sizeof *seen);
        session_charge(session, SEEN_PRICE);
        task_hold(&seen->task, session->room);
        task_start(&seen->task, begin);
    }
}

void seen_begin(void *context) {
    Exchange *exchange = context;
    Session *session = exchange->session;
    Field root = field_root(exchange->message, &exchange->task.refusal);
    int seq = field_int(field_at(root, "seq"), 0, game_seq(session->room->game, session->viewer));
    if (!refused(root.refusal)) {
        seen_note(session, seq);
    }
}
