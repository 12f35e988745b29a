#include "server/sockets/session.h"

#include "protocol/wire.h"
#include "server/computer/computer.h"

#include <stdlib.h>

void session_send_text(Session *session, const char *text) {
    if (session->state != SESSION_CLOSING) {
        net_send(session->connection, text);
    }
}

void session_send(Session *session, json_t *message) {
    char *text = wire_dump(message);
    session_send_text(session, text);
    free(text);
    json_decref(message);
}

void session_refuse(Session *session, const char *id, const Refusal *refusal) {
    session_send(session, json_pack("{ss ss* ss ss}", "type", "refused", "id", *id == '\0' ? NULL : id,
                                    "code", refusal->code, "message", refusal->message));
}

void session_charge(Session *session, Microseconds work) {
    if (session->connection != NULL) {
        net_charge(session->connection, work);
    }
}

static void begin_closing(Session *session) {
    if (session->state != SESSION_CLOSING && session->room != NULL) {
        room_count_device(session->room, session->viewer, session->reports_seen, -1);
    }
    session->state = SESSION_CLOSING;
}

void session_close(Session *session, const Refusal *refusal) {
    if (session->state != SESSION_CLOSING) {
        bool passing = text_equal(refusal->code, "busy") || text_equal(refusal->code, "storage_failed") ||
                       text_equal(refusal->code, "no_hello");
        session_refuse(session, "", refusal);
        net_hang_up(session->connection, passing ? CLOSE_TRY_LATER : CLOSE_REFUSED);
        begin_closing(session);
    }
}

static Presence presence_in(const Room *room) {
    Presence presence = {.spectators = room->devices[SPECTATORS]};
    FOR_HOLDERS (seat, room->listing.seating) {
        presence.online |= room->listing.seats[seat].computer || room->devices[seat] > 0 ? 1U << seat : 0;
    }
    return presence;
}

// A player's second device changes nothing, and is nobody else's business. Every session of the room comes
// here in turn, so the text is made without a JSON tree: a role holds nothing that JSON would escape.
static void signal_presence(Session *session) {
    const Listing *listing = &session->room->listing;
    Presence now = presence_in(session->room);
    if (now.online == session->presence.online && now.spectators == session->presence.spectators) {
        return;
    }
    session->presence = now;
    char *roles = NULL;
    FOR_HOLDERS (seat, listing->seating) {
        if ((now.online & 1U << seat) != 0) {
            text_add(&roles, ",", phrase("\"%s\"", listing_role(listing, seat)).text);
        }
    }
    char text[sizeof(Phrase) + HOLDERS * (ROLE_SIZE + sizeof "\"\",")];
    text_format(text, sizeof text, "{\"type\":\"presence\",\"online\":[%s],\"spectators\":%d}",
                roles != NULL ? roles : "", now.spectators);
    session_send_text(session, text);
    free(roles);
}

static void signal_clock(Session *session) {
    json_t *signal = json_pack("{ss}", "type", "clock");
    countdown_describe(signal, "seats", &session->room->listing, &session->room->countdown,
                       rooms_uptime(session->rooms));
    session_send(session, signal);
}

static void revoke_token(Session *session, const char *reason) {
    Refusal refusal = {0};
    refuse(&refusal, "bad_token", "%s", reason);
    session_close(session, &refusal);
}

static bool is_revoked(const Session *session, const RoomEvent *event) {
    if (event->kind == ROOM_SEAT_CHANGED) {
        return event->seat == session->viewer;
    }
    const Credential *credential = &session->credential;
    bool named = event->member != 0 && event->member == credential->member &&
                 (event->device == 0 || event->device == credential->device);
    bool ousted = event->member != 0 && credential->member != 0 && credential->member != event->member &&
                  secret_hashes_equal(&credential->token_hash, event->token_hash);
    return session->viewer != SPECTATORS &&
           (named || ousted || !secret_held_seat(&session->room->listing, credential, &(Seat){0}, UNHEARD));
}

static void on_room_event(void *listener, const RoomEvent *event) {
    Session *session = listener;
    bool live = session->state == SESSION_LIVE;
    if (event->kind == ROOM_STEPPED && live && event->step->frames[session->viewer].text != NULL) {
        session_send_text(session, event->step->frames[session->viewer].text);
    } else if (event->kind == ROOM_PRESENCE_CHANGED && live && session->wants_signals) {
        signal_presence(session);
    } else if (event->kind == ROOM_CLOCK_CHANGED && live && session->wants_signals) {
        signal_clock(session);
    } else if (event->revoked != NULL && is_revoked(session, event)) {
        revoke_token(session, event->revoked);
    } else if (event->kind == ROOM_DELETED) {
        session_close(session, &event->room->failure);
    }
}

void session_join(Session *session, Room *room) {
    session->room = room;
    session->state = SESSION_CATCHING_UP;
    session->listener.notify = on_room_event;
    room_hold(room);
    room_listen(room, &session->listener);
    room_count_device(room, session->viewer, session->reports_seen, 1);
    room_announce(room, (RoomEvent){.kind = ROOM_PRESENCE_CHANGED});
}

// It counts among those present, so the first presence differs from the empty one.
void session_go_live(Session *session) {
    session->state = SESSION_LIVE;
    if (session->wants_signals) {
        signal_presence(session);
        signal_clock(session);
    }
}

void session_disconnect(Session *session) {
    session->connection = NULL;
    begin_closing(session);
    if (session->room != NULL) {
        room_announce(session->room, (RoomEvent){.kind = ROOM_PRESENCE_CHANGED});
    }
}

void session_free(Session *session) {
    if (session->room != NULL) {
        room_stop_listening(&session->listener);
        room_release(session->room);
    }
    computer_free(session->adviser);
    free(session);
}
