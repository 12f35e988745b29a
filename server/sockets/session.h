// One WebSocket: a device at a seat, or a spectator. Once it has joined, it listens to its room and passes on
// its viewer's frames, and the signals if its hello asked for them.
#pragma once

#include "server/net/net.h"
#include "server/rooms/room.h"
#include "server/rooms/secret.h"

typedef enum {
    SESSION_NEW,         // has not joined
    SESSION_CATCHING_UP, // is being sent stored frames, and no live ones
    SESSION_LIVE,
    SESSION_CLOSING,
} SessionState;

typedef struct {
    uint32_t online; // a bit for each seat, and the umpire's
    int spectators;
} Presence;

typedef struct {
    RoomListener listener;
    Rooms *rooms;
    Connection *connection; // NULL once it has closed
    GameId game;
    int spectators_max;
    SessionState state;

    STAILQ_HEAD(, Queued) inbox;
    size_t inbox_size;
    bool busy;    // a task will call back, so the session must outlive its connection
    bool reading; // read_inbox is on the stack

    Room *room; // held once it has joined
    Seat viewer;
    Credential credential;
    bool wants_signals;
    bool wants_live;
    bool reports_seen; // so its being connected does not mean that anybody is looking
    Presence presence; // the last that it was sent
    int sent;          // while catching up, the last frame that was queued
    Microseconds command_price;
    struct Computer *adviser; // it keeps its plans from one suggestion to the next; or NULL
} Session;

// Set its viewer first.
void session_join(Session *session, Room *room);
void session_go_live(Session *session);

// Its connection has closed.
void session_disconnect(Session *session);
void session_free(Session *session);

// Each does nothing once it is closing. The second takes the message, and `id` may be "".
void session_send_text(Session *session, const char *text);
void session_send(Session *session, json_t *message);
void session_refuse(Session *session, const char *id, const Refusal *refusal);
void session_close(Session *session, const Refusal *refusal);

// Counts work against its share of the server's time. It must not depend on what the viewer does not know.
void session_charge(Session *session, Microseconds work);
