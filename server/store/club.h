// The club's page: the games and files that members have chosen to list, and the table of results.
//
// All that it says of a game comes from the spectators' summary. A game moves in a list only when it is
// listed and when it ends, so no order, date or count tells of anything done unseen.
#pragma once

#include "server/store/store.h"

enum { CLUB_NOTE_MAX = 140 };                         // characters
enum { CLUB_FILES_MAX = 50, CLUB_FILE_MIB_MAX = 32 }; // for each member, all told

// Names a challenge or a shared file. It has the form of a game's id.
typedef GameId ClubId;

// How a game is listed. All zero if it never was.
typedef struct {
    ClubId id;
    Seats offered; // these may include UMPIRE
    char note[TEXT_ROOM(CLUB_NOTE_MAX)];
    bool shown;  // the club may watch it, replay it and see its result
    bool barred; // the host has taken it down
} ClubGame;

// club_games.c

ClubGame store_club_game(Store *store, const Listing *listing);

// A game that was listed before keeps its `id`. `terms` is JSON: ClubTerms in schemas/club.schema.json.
// One that the host has taken down, even since it was read, stays down.
void store_set_club_game(Store *store, const Listing *listing, int64_t member, const ClubGame *listed,
                         const char *terms);

// A rematch is shown, under that id, if the game before it is.
void store_inherit_club_game(Store *store, const Listing *rematch, ClubId id);

// The game that was listed under that id, or "".
GameId store_challenged_game(Store *store, ClubId id);

// Whether the club is shown that game, or the campaign that it is a battle of.
bool store_club_shows(Store *store, const Listing *listing);

// Whether the member plays in that game, which has started and will be counted in the table.
bool store_club_awaits_result(Store *store, GameId game, int64_t member);

// For the host: takes down the challenge, the game or the file that has the id. False if there is none.
bool store_club_take_down(Store *store, ClubId id);

// club_lists.c

typedef enum { CLUB_CHALLENGES, CLUB_PLAYING, CLUB_FINISHED, CLUB_TABLE, CLUB_FILES, CLUB_LISTS } ClubList;

// It ends with NULL.
extern const char *const CLUB_LIST_WORDS[CLUB_LISTS + 1];

// {items, next}. `from` is 0 for the first page, or else the `next` of the one before. `reader` is a member,
// or 0.
json_t *store_club_page(Store *store, ClubList list, int64_t from, int64_t reader);

// club_files.c

typedef struct {
    ClubId id; // a file that replaces another keeps that one's
    int64_t member;
    const char *key;
    char *card; // JSON: what its list says of it
    char *text;
} ClubFile;

// Adds it, or replaces the member's file that has its key. False if the member has no room for it.
bool store_share_file(Store *store, const ClubFile *file);
void store_withdraw_file(Store *store, int64_t member, const char *key);

// The id of the member's file that has the key, or "".
ClubId store_shared_as(Store *store, int64_t member, const char *key);

// The caller frees it. NULL if there is none.
char *store_shared_file(Store *store, ClubId id);
