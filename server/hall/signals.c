#include "server/hall/signals.h"

#include "protocol/wire.h"

#include <stdlib.h>

int signals_count_devices(const Room *room, Seat viewer) {
    int count = 0;
    for (const Guest *guest = LIST_FIRST(&room->guests); guest != NULL; guest = LIST_NEXT(guest, link)) {
        count += guest->viewer == viewer && guest->stage != GUEST_LEAVING;
    }
    return count;
}

bool signals_is_online(const Room *room, Seat seat) {
    return signals_count_devices(room, seat) > 0;
}

static json_t *presence(const Room *room) {
    json_t *signal = json_pack("{ss s[] si}", "type", "presence", "online", "spectators",
                               signals_count_devices(room, SPECTATORS));
    FOR_HOLDERS (seat, room->listing.seating) {
        if (room->listing.seats[seat].computer || signals_is_online(room, seat)) {
            wire_append_text(signal, "online", listing_role(&room->listing, seat));
        }
    }
    return signal;
}

void signals_add_countdown(json_t *object, Countdown countdown, Uptime now) {
    if (countdown.state != COUNTDOWN_STOPPED && !countdown.hidden) {
        wire_set_int(object, "left_ms", countdown_left(countdown, now));
        wire_set_flag(object, "paused", countdown.state == COUNTDOWN_PAUSED);
    }
}

static json_t *time_left(const Room *room) {
    json_t *signal = json_pack("{ss}", "type", "clock");
    signals_add_countdown(signal, room->countdown, hall_uptime(room->hall));
    return signal;
}

static void tell_all(Room *room, json_t *signal) {
    char *text = wire_dump(signal);
    for (Guest *guest = LIST_FIRST(&room->guests); guest != NULL; guest = LIST_NEXT(guest, link)) {
        if (guest->signalled && guest->stage == GUEST_LIVE) {
            net_send(guest->connection, text);
        }
    }
    free(text);
    json_decref(signal);
}

void signals_greet(Guest *guest) {
    if (guest->signalled) {
        guest_send(guest, presence(guest->room));
        guest_send(guest, time_left(guest->room));
    }
}

// A player's second device changes nothing, and is nobody else's business.
void signals_tell_presence(Room *room) {
    json_t *signal = presence(room);
    if (!json_equal(signal, room->presence)) {
        tell_all(room, json_incref(signal));
    }
    json_decref(room->presence);
    room->presence = signal;
}

void signals_tell_clock(Room *room) {
    tell_all(room, time_left(room));
}

void signals_tell_all_clocks(Hall *hall) {
    for (int i = 0; i < CORRIDORS; i++) {
        for (Room *room = LIST_FIRST(&hall->corridors[i]); room != NULL; room = LIST_NEXT(room, link)) {
            if (room->countdown.state == COUNTDOWN_RUNNING) {
                signals_tell_clock(room);
            }
        }
    }
}
