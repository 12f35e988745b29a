#include "server/rooms/room.h"

#include "common/log.h"
#include "protocol/wire.h"
#include "server/rooms/secret.h"

#include <stdlib.h>

enum {
    WAITERS_MAX = 256, // a connection waits for one thing at a time
    HEXADECIMAL = 16,
};

Rooms *rooms_open(uv_loop_t *loop, Store *store, Phrase public_url) {
    Rooms *rooms = memory_zeroed(1, sizeof *rooms);
    rooms->loop = loop;
    rooms->db = db_worker_start(loop, store);
    rooms->store = store;
    rooms->scenarios = scenario_cache_create();
    rooms->public_url = public_url;
    return rooms;
}

void rooms_close(Rooms *rooms) {
    db_worker_stop(rooms->db);
    scenario_cache_free(rooms->scenarios);
    free(rooms);
}

Uptime rooms_uptime(const Rooms *rooms) {
    return store_uptime(rooms->store);
}

const Digest *rooms_key(const Rooms *rooms) {
    return store_server_key(rooms->store);
}

// Ids are random, so they need no more hashing.
static size_t bucket_of(GameId id) {
    return strtoull(id.text, NULL, HEXADECIMAL) % ROOM_BUCKETS;
}

Room *room_create(Rooms *rooms, GameId id) {
    Room *room = memory_zeroed(1, sizeof *room);
    room->rooms = rooms;
    room->listing.id = id;
    room->holds = 1;
    room->locked = true;
    STAILQ_INIT(&room->waiters);
    LIST_INSERT_HEAD(&rooms->buckets[bucket_of(id)], room, link);
    return room;
}

// A room that failed to load is passed over, so that the next caller tries afresh.
Room *room_find(Rooms *rooms, GameId id) {
    Room *room = LIST_FIRST(&rooms->buckets[bucket_of(id)]);
    while (room != NULL && (refused(&room->failure) || !text_equal(room->listing.id.text, id.text))) {
        room = LIST_NEXT(room, link);
    }
    return room;
}

void room_hold(Room *room) {
    room->holds++;
}

void room_release(Room *room) {
    if (--room->holds == 0) {
        LIST_REMOVE(room, link);
        room_announce(room, (RoomEvent){.kind = ROOM_UNLOADED});
        game_free(room->game);
        free(room);
    }
}

// A loop, so that waiters who unlock at once do not pile up on the stack.
static void grant_lock(Room *room) {
    if (room->granting) {
        return;
    }
    room->granting = true;
    while (!room->locked && !STAILQ_EMPTY(&room->waiters)) {
        RoomWaiter *waiter = STAILQ_FIRST(&room->waiters);
        STAILQ_REMOVE_HEAD(&room->waiters, link);
        room->waiter_count--;
        room->locked = true;
        waiter->granted(waiter->context);
    }
    room->granting = false;
}

bool room_lock(Room *room, RoomWaiter *waiter, Refusal *refusal) {
    if (room->waiter_count >= WAITERS_MAX) {
        return refuse(refusal, "busy", "This game has too much waiting to be done. Try again in a moment.");
    }
    STAILQ_INSERT_TAIL(&room->waiters, waiter, link);
    room->waiter_count++;
    grant_lock(room);
    return true;
}

void room_unlock(Room *room) {
    if (room->game != NULL) {
        game_rest(room->game);
        game_pack(room->game, NULL);
    }
    room->locked = false;
    grant_lock(room);
}

void room_set_seat(Room *room, Seat seat, SeatListing listed, const char *revoked) {
    room->listing.seats[seat] = listed;
    room_announce(room, (RoomEvent){.kind = ROOM_SEAT_CHANGED, .seat = seat, .revoked = revoked});
    room_announce(room, (RoomEvent){.kind = ROOM_PRESENCE_CHANGED});
}

void room_set_campaign(Room *battle, const CampaignLink *campaign) {
    battle->listing.campaign = *campaign;
    room_announce(battle, (RoomEvent){.kind = ROOM_TOKENS_CHANGED,
                                      .revoked = "Your link to the campaign has been replaced."});
}

void room_change_token(Room *room, const Digest *hash, const Digest *new_hash, bool revoked) {
    Listing *listing = &room->listing;
    FOR_HOLDERS (seat, listing->seating) {
        if (secret_hashes_equal(&listing->seats[seat].token_hash, hash)) {
            listing->seats[seat].token_hash = *new_hash;
            listing->seats[seat].token_revoked = revoked;
        }
    }
    for (int i = 0; i < listing->campaign.token_count; i++) {
        if (secret_hashes_equal(&listing->campaign.tokens[i].token_hash, hash)) {
            listing->campaign.tokens[i].token_hash = *new_hash;
            listing->campaign.tokens[i].token_revoked = revoked;
        }
    }
}

// Whatever still waits for the lock finds no game, and the room goes when the last of them lets go.
void room_set_deleted(Room *room, const char *message) {
    room->failure = (Refusal){0};
    refuse(&room->failure, "unknown_game", "%s", message);
    room->frozen = room->failure;
    room_announce(room, (RoomEvent){.kind = ROOM_DELETED});
}

void room_freeze_if_broken(Room *room, const Refusal *from_referee) {
    if (text_equal(from_referee->code, "frozen") && !refused(&room->frozen)) {
        log_line("Game %s is frozen: a move would have broken an invariant.", room->listing.id.text);
        room->frozen = *from_referee;
        room_announce(room, (RoomEvent){.kind = ROOM_FROZEN});
    }
}

void room_count_device(Room *room, Seat viewer, bool reports_seen, int change) {
    room->devices[viewer] += change;
    room->reporting[viewer] += reports_seen ? change : 0;
}

bool room_is_deserted(const Room *room) {
    FOR_VIEWERS (viewer, room->listing.seating) {
        if (room->devices[viewer] > 0) {
            return false;
        }
    }
    return true;
}

void rooms_listen(Rooms *rooms, RoomListener *listener) {
    LIST_INSERT_HEAD(&rooms->listeners, listener, link);
}

void room_listen(Room *room, RoomListener *listener) {
    LIST_INSERT_HEAD(&room->listeners, listener, link);
}

void room_stop_listening(RoomListener *listener) {
    LIST_REMOVE(listener, link);
}

void *room_find_listener(const Room *room, void (*notify)(void *listener, const RoomEvent *event)) {
    RoomListener *listener = LIST_FIRST(&room->listeners);
    while (listener != NULL && listener->notify != notify) {
        listener = LIST_NEXT(listener, link);
    }
    return listener;
}

static void notify_all(RoomListener *first, const RoomEvent *event) {
    for (RoomListener *listener = first, *next = NULL; listener != NULL; listener = next) {
        next = LIST_NEXT(listener, link);
        listener->notify(listener, event);
    }
}

void room_announce(Room *room, RoomEvent event) {
    event.room = room;
    notify_all(LIST_FIRST(&room->rooms->listeners), &event);
    notify_all(LIST_FIRST(&room->listeners), &event);
}

void rooms_announce_due(Rooms *rooms, Uptime due) {
    notify_all(LIST_FIRST(&rooms->listeners), &(RoomEvent){.kind = ROOM_WORK_DUE, .due = due});
}

void rooms_announce_clocks(Rooms *rooms) {
    for (int i = 0; i < ROOM_BUCKETS; i++) {
        for (Room *room = LIST_FIRST(&rooms->buckets[i]); room != NULL; room = LIST_NEXT(room, link)) {
            if (room->countdown.state == COUNTDOWN_RUNNING) {
                room_announce(room, (RoomEvent){.kind = ROOM_CLOCK_CHANGED});
            }
        }
    }
}

void countdown_describe(json_t *object, const char *seats_key, const Listing *listing,
                        const Countdown *countdown, Uptime now) {
    if (countdown->state == COUNTDOWN_STOPPED || countdown->hidden) {
        return;
    }
    wire_set_int(object, "left_ms", countdown_left(countdown, now));
    wire_set_flag(object, "paused", countdown->state == COUNTDOWN_PAUSED);
    FOR_SEATS_IN (seat, countdown->seats.running) {
        wire_set_int(wire_object(object, seats_key), listing_role(listing, seat),
                     countdown_seat_left(countdown, seat, now));
    }
}

bool refuse_unknown_game(Refusal *refusal) {
    return refuse(refusal, "unknown_game",
                  "There is no such game on this server. Check that the link is whole.");
}
