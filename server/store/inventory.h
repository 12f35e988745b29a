// The games of a data folder taken together: listing, counting and deleting them. A campaign's battles are
// never listed or counted, since a host who plays in it may not know of them.
#pragma once

#include "server/store/store.h"

// `waiting` has a seat that nobody holds.
typedef enum { GAME_STATUS_WAITING, GAME_STATUS_PLAYING, GAME_STATUS_OVER, GAME_STATUSES } Standing;

extern const char *const GAME_STATUS_WORDS[GAME_STATUSES];

typedef struct {
    GameId id;
    Phrase made; // such as 2031-05-08 19:30, in UTC
    Standing status;
    bool damaged; // as far as a quick check shows
    int seats;
    int seats_taken;
    Phrase title;
} InventoryEntry;

// Oldest first.
void store_list_games(Store *store, void (*each)(void *context, const InventoryEntry *entry), void *context);

void store_count_by_status(Store *store, int games[GAME_STATUSES]);

int store_count_games(Store *store);

// Those made at least that long ago in which nobody has given a command, and that nobody has joined but
// perhaps their maker. The caller frees the list.
GameId *store_abandoned_games(Store *store, int seconds, int *count);
bool store_is_abandoned(Store *store, GameId id, int seconds);

// As store_find, but with no seats and no check, so that a damaged game can be deleted.
Listing store_find_to_erase(Store *store, GameId id);

// Every trace of that one game. Its number may be given to another.
void store_erase(Store *store, GameId id);
