// A game in memory. It is loaded when somebody first holds its room, and leaves when nobody does.
//
// Whatever may change the game waits for its turn, so one step is in flight at a time. Between turns and
// during them, `game` holds only what is on disk, and may be read at any moment.
#pragma once

#include "server/hall/hall.h"
#include "server/hall/venues.h"
#include "server/store/clerk.h"

#include <stdatomic.h>
#include <sys/queue.h>

enum { CORRIDORS = 4096 };

typedef struct Room Room;
typedef struct Guest Guest;
typedef struct Computer Computer;
typedef struct Liaison Liaison;
typedef struct Sweeper Sweeper;
typedef struct Turn Turn;
typedef struct Watchman Watchman;
typedef struct Workshop Workshop;

struct Hall {
    uv_loop_t *loop;
    const Store *store; // only for its uptime: all else goes through the clerk
    Clerk *clerk;
    Watchman *watchman;
    Sweeper *sweeper;
    Workshop *workshop;
    Venues *venues;
    HallSettings settings;
    time_t started;
    Digest server_key;
    Digest *page_hashes;
    int alerts_out;                         // taken from the store and not yet settled
    atomic_bool winding_down;               // work on the thread pool reads it too
    LIST_HEAD(, Room) corridors[CORRIDORS]; // a hash table by game id
};

struct Room {
    Hall *hall;
    LIST_ENTRY(Room) link;
    int holds;

    Listing listing;
    Countdown countdown;
    Game *game;      // NULL until it is loaded
    Refusal failure; // why it could not be, or is no more
    Refusal frozen;  // why it takes no more commands

    STAILQ_HEAD(, Turn) turns;
    int turn_count;
    bool occupied; // a turn has begun and not ended
    bool calling;  // call_turns is on the stack

    LIST_HEAD(, Guest) guests;
    json_t *presence;   // the last that they were told of each other
    Computer *computer; // NULL if people hold every seat
    Liaison *liaison;   // NULL unless it is a campaign
    uv_timer_t *linger; // NULL unless it is being kept for its length
};

Uptime hall_uptime(const Hall *hall);

// NULL unless the game is in memory.
Room *room_find(Hall *hall, GameId id);

// The game's room, held for the caller. Whether there is such a game is known by its first turn.
Room *room_enter(Hall *hall, GameId id);
void room_hold(Room *room);
void room_release(Room *room);

// Begins a turn, which lasts until room_end_turn. Test the room's `failure` before using its `game`.
typedef void TurnStart(void *context);

// False with a refusal if too many are waiting. Otherwise `start` is called, perhaps before this returns.
bool room_queue(Room *room, TurnStart *start, void *context, Refusal *refusal);
void room_end_turn(Room *room);

// Shrinks the game, and a step of it that waits for its commit, which may be NULL.
void room_pack(Room *room, Step *step);

// Makes a committed step the present, and sends its frames.
void room_publish(Room *room, Step *step, Upshot upshot);

// Freezes the game if that is what the referee's refusal calls for.
void room_heed_refusal(Room *room, const Refusal *refusal);

// Ends the loading that room_enter began. `failure` is NULL if the room now has its game.
void room_loaded(Room *room, const Refusal *failure);

// Refuses with `unknown_game`.
bool refuse_unknown_game(Refusal *refusal);
