// A session's way in: the hello, and then the view or the frames that it missed.
#include "server/sockets/exchange.h"

#include "protocol/wire.h"
#include "server/rooms/load.h"
#include "server/rooms/pass.h"

#include <stdlib.h>
#include <string.h>

// Missed frames go out a page at a time, each once the last has left, so any number fit the backlog.
enum { PAGE_BYTES = BACKLOG_MAX / 16 };

enum {
    DEVICES_MAX = 32, // at one seat
    BYTES_A_MICROSECOND =
        100,             // a page's price: the time to find it would count the steps that were never seen
    COMMAND_PRICE = 200, // microseconds, and more by the size of the view
    VIEW_BYTES_A_MICROSECOND = 50,
    PRESENCE_PRICE = 10, // microseconds, for telling each spectator of an arrival and a departure
    WHOLE_VIEW = -1,     // in place of the last frame that the client has
};

static int latest_seq(const Session *session) {
    return game_seq(session->room->game, session->viewer);
}

// A step that is published meanwhile raises latest_seq, so its frame is read in its place like the rest.
static void go_live_if_level(Session *session) {
    if (session->state == SESSION_CATCHING_UP && session->sent >= latest_seq(session)) {
        if (session->wants_live) {
            session_send(session, json_pack("{ss si}", "type", "live", "seq", session->sent));
        }
        session_go_live(session);
    }
}

static void send_page(void *context) {
    Exchange *exchange = context;
    for (int i = 0; i < exchange->frames.count; i++) {
        session_send_text(exchange->session, exchange->frames.texts[i]);
    }
    exchange->session->sent += exchange->frames.count;
    exchange->work += (Microseconds)(exchange->frames.bytes / BYTES_A_MICROSECOND);
    go_live_if_level(exchange->session);
}

static void read_page(Store *store, void *context) {
    Exchange *exchange = context;
    const Session *session = exchange->session;
    exchange->frames = store_frames(store, &session->room->listing, session->viewer, session->sent,
                                    exchange->last_frame, PAGE_BYTES);
}

// The disk may already hold a frame that is not yet published, and `last_frame` leaves it there.
void hello_catch_up(void *context) {
    Exchange *exchange = context;
    exchange->fatal = true;
    exchange->last_frame = latest_seq(exchange->session);
    task_read(&exchange->task, read_page, send_page);
}

static bool may_join(Session *session, const Room *room, const char *token, Refusal *refusal) {
    session->viewer = SPECTATORS;
    if (token != NULL) {
        secret_held_seat(&room->listing, &session->credential, &session->viewer, refusal);
    }
    if (session->sent > game_seq(room->game, session->viewer)) {
        refuse(refusal, "ahead", "This server has no frame %d for you. Join again from the start.",
               session->sent);
    }
    // Every one of them is sent each frame.
    int present = room->devices[session->viewer];
    if (session->viewer == SPECTATORS && present >= session->spectators_max) {
        refuse(refusal, "busy", "This game has as many spectators as it can take. Try again later.");
    } else if (session->viewer != SPECTATORS && present >= DEVICES_MAX) {
        refuse(refusal, "busy", "This seat is open on %d devices already. Close one of them.", DEVICES_MAX);
    }
    return !refused(refusal);
}

static void draw_view(void *context) {
    Exchange *exchange = context;
    const Game *game = exchange->task.room->game;
    Seat viewer = exchange->session->viewer;
    Microseconds before = effort_so_far();
    json_t *message = json_pack("{ss si so}", "type", "view", "seq", game_seq(game, viewer), "view",
                                game_draw_view(game, viewer));
    exchange->state = wire_dump(message);
    json_decref(message);
    exchange->work += game_is_quick(game) ? effort_so_far() - before : 0;
}

// A command's real time depends on what is hidden, so it is priced by how much its sender can see.
static void join(void *context) {
    Exchange *exchange = context;
    Session *session = exchange->session;
    Room *room = exchange->task.room;
    if (session->state != SESSION_NEW) {
        return;
    }
    session_join(session, room);
    session->command_price =
        COMMAND_PRICE + (Microseconds)(strlen(exchange->state) / VIEW_BYTES_A_MICROSECOND);
    if (session->sent == WHOLE_VIEW) {
        session_send_text(session, exchange->state);
        session_go_live(session);
    }
    session_charge(session, (Microseconds)PRESENCE_PRICE * room->devices[SPECTATORS]);
    go_live_if_level(session);
    if (session->state == SESSION_CATCHING_UP) {
        task_unlock(&exchange->task);
        hello_catch_up(exchange);
    }
}

static void admit(void *context) {
    Exchange *exchange = context;
    const Room *room = exchange->task.room;
    const char *token = json_string_value(json_object_get(exchange->message, "token"));
    if (exchange->session->state == SESSION_NEW &&
        may_join(exchange->session, room, token, &exchange->task.refusal)) {
        task_work_on(&exchange->task, room->game, draw_view, join);
    }
}

// With the room's lock, so that a device which is revoked meanwhile is found among its sessions.
static void read_token(void *context) {
    Exchange *exchange = context;
    const char *token = json_string_value(json_object_get(exchange->message, "token"));
    pass_read(context, exchange->session->game, token != NULL ? token : "", &exchange->session->credential,
              admit);
}

void hello_begin(void *context) {
    Exchange *exchange = context;
    Session *session = exchange->session;
    Field root = field_root(exchange->message, &exchange->task.refusal);
    int protocol = field_int(field_at(root, "protocol"), 0, INT32_MAX);
    if (protocol != PROTOCOL_VERSION) {
        refuse(root.refusal, "bad_protocol", "This server speaks protocol %d, not %d.", PROTOCOL_VERSION,
               protocol);
    }
    session->wants_live = field_flag_or(field_at(root, "live"), false);
    session->wants_signals = field_flag_or(field_at(root, "signals"), false);
    session->reports_seen = field_flag_or(field_at(root, "seen"), false);
    field_text_or(field_at(root, "token"), SECRET_TEXT_MAX, NULL);
    session->sent = field_int_or(field_at(root, "after"), 0, INT32_MAX, WHOLE_VIEW);
    exchange->fatal = true;
    if (!refused(root.refusal)) {
        net_welcome(session->connection);
        task_lock_game(&exchange->task, session->game, read_token);
    }
}
