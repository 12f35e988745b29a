// The games in memory. A game is loaded when somebody first holds its room, and leaves when nobody does.
//
// Whatever may change a game takes its room's lock, so one step is in flight at a time. Locked or not, `game`
// holds only what is on disk, and the loop may read it at any moment.
#pragma once

#include "server/rooms/scenario_cache.h"
#include "server/store/db_worker.h"

#include <stdatomic.h>
#include <sys/queue.h>

enum { ROOM_BUCKETS = 4096 };

typedef struct Room Room;

// How the layers above learn what has happened, since this one calls none of them.
typedef struct {
    enum {
        ROOM_LOADED,
        ROOM_STEPPED,          // `step` is on disk, and is the present
        ROOM_SEAT_CHANGED,     // `seat` has a new link or a new player
        ROOM_TOKENS_CHANGED,   // whoever's token no longer opens it must go, and any `member`'s `device`
        ROOM_PRESENCE_CHANGED, // perhaps
        ROOM_CLOCK_CHANGED,
        ROOM_FROZEN,
        ROOM_DELETED,
        ROOM_UNLOADED, // the last event, in which a listener may free itself
        ROOM_WORK_DUE, // a clock or an alert, of any game, falls `due`; there is no `room`
    } kind;
    Room *room;
    const Step *step;
    Seat seat;
    const char *revoked;      // unless NULL, why the seat's devices must go
    const Digest *token_hash; // of the member's seat, which no other member's pass opens
    int64_t member;
    int64_t device; // 0 for all of the member's
    Uptime due;
} RoomEvent;

// Make it the first member of what listens.
typedef struct RoomListener {
    void (*notify)(void *listener, const RoomEvent *event);
    LIST_ENTRY(RoomListener) link;
} RoomListener;

typedef struct RoomWaiter {
    void (*granted)(void *context);
    void *context;
    STAILQ_ENTRY(RoomWaiter) link;
} RoomWaiter;

typedef struct {
    uv_loop_t *loop;
    DbWorker *db;
    const Store *store; // only for its uptime and its key: all else goes through `db`
    ScenarioCache *scenarios;
    Phrase public_url;    // "" unless links are to start with it, wherever their game was made
    atomic_bool stopping; // work on the thread pool reads it too
    LIST_HEAD(, Sleep) sleeping;
    LIST_HEAD(, RoomListener) listeners;
    LIST_HEAD(, Room) buckets[ROOM_BUCKETS]; // a hash table by game id
} Rooms;

// The layers above only read it.
struct Room {
    Rooms *rooms;
    LIST_ENTRY(Room) link;
    int holds;

    Listing listing;
    Countdown countdown;
    Game *game;             // NULL until it is loaded
    Refusal failure;        // why it could not be, or is no more
    Refusal frozen;         // why it takes no more commands
    int devices[VIEWERS];   // that are connected
    int reporting[VIEWERS]; // those of them that say what their player has seen

    STAILQ_HEAD(, RoomWaiter) waiters;
    int waiter_count;
    bool locked;
    bool granting; // grant_lock is on the stack
    LIST_HEAD(, RoomListener) listeners;
};

// The store is theirs alone until rooms_close.
Rooms *rooms_open(uv_loop_t *loop, Store *store, Phrase public_url);

// Call it when the loop has run out of work, and then run the loop once more.
void rooms_close(Rooms *rooms);

Uptime rooms_uptime(const Rooms *rooms);
const Digest *rooms_key(const Rooms *rooms);

// An empty room, held and locked for whoever loads it.
Room *room_create(Rooms *rooms, GameId id);

// NULL unless the game is in memory.
Room *room_find(Rooms *rooms, GameId id);

void room_hold(Room *room);
void room_release(Room *room);

// Hold the room for both. The first refuses if too many are waiting, and may grant the lock before it
// returns.
bool room_lock(Room *room, RoomWaiter *waiter, Refusal *refusal);
void room_unlock(Room *room);

// Each of these changes the room, and announces it.
void room_set_seat(Room *room, Seat seat, SeatListing listed, const char *revoked);
void room_set_campaign(Room *battle, const CampaignLink *campaign);
void room_set_deleted(Room *room, const char *message);
void room_freeze_if_broken(Room *room, const Refusal *from_referee);

// This does not: announce ROOM_TOKENS_CHANGED. It changes whichever seat goes by that token.
void room_change_token(Room *room, const Digest *hash, const Digest *new_hash, bool revoked);

// Nor this: announce ROOM_PRESENCE_CHANGED.
void room_count_device(Room *room, Seat viewer, bool reports_seen, int change);
bool room_is_deserted(const Room *room);

// Those who listen to every room are told first, so one may add a listener to the room for the same event.
void rooms_listen(Rooms *rooms, RoomListener *listener);
void room_listen(Room *room, RoomListener *listener);
void room_stop_listening(RoomListener *listener);

// The room's listener that has this function, or NULL.
void *room_find_listener(const Room *room, void (*notify)(void *listener, const RoomEvent *event));

void room_announce(Room *room, RoomEvent event);
void rooms_announce_due(Rooms *rooms, Uptime due);

// For when the uptime has been turned back.
void rooms_announce_clocks(Rooms *rooms);

// Adds `left_ms`, `paused` and each seat's time to a signal or a summary, as far as they apply.
void countdown_describe(json_t *object, const char *seats_key, const Listing *listing,
                        const Countdown *countdown, Uptime now);

// Refuses with `unknown_game`.
bool refuse_unknown_game(Refusal *refusal);
