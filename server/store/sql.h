// The store's own way to run SQL. Statements are string literals, prepared once and remembered by address.
#pragma once

#include "server/store/store.h"

#include "common/text.h"
#include "server/store/compress.h"

#include <sqlite3.h>

#define DATABASE "kohu.sqlite"

enum { STATEMENTS_MAX = 400 };

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Prepared;

// The steps and frames of the packed game that was last read (packs.h).
typedef struct {
    Store *copy;
    GameId id;
    int revision; // up to which the copy has them
} Unpacked;

struct Store {
    sqlite3 *database;
    char *path; // as the user gave it
    int folder; // open, to hold its lock
    Digest server_key;
    bool counting;          // the uptime is known, and each commit saves it
    _Atomic int64_t origin; // the system's monotonic time at which the uptime would have been 0
    Phrase fault;           // empty while all is well
    bool damaged;           // the fault is in what a game has stored, so trying again will not help
    Prepared prepared[STATEMENTS_MAX];
    int prepared_count;
    ZSTD_CCtx *compressor;
    int64_t pack_from; // no game of a lower number is waiting to be packed; NEVER if none is
    Unpacked unpacked;
};

// What to bind to a parameter. Text and digests are borrowed, and NULL binds SQL's NULL.
typedef struct {
    enum { VALUE_END, VALUE_INTEGER, VALUE_TEXT, VALUE_DIGEST, VALUE_BLOB } kind;
    int64_t integer;
    const void *pointer;
} Value;

#define INTEGER(value)                                                                                       \
    { .kind = VALUE_INTEGER, .integer = (value) }
#define TEXT(value)                                                                                          \
    { .kind = VALUE_TEXT, .pointer = (value) }
#define DIGEST(value)                                                                                        \
    { .kind = VALUE_DIGEST, .pointer = (value) }
#define BLOB(value, size)                                                                                    \
    { .kind = VALUE_BLOB, .integer = (int64_t)(size), .pointer = (value) }
#define VALUES(...) ((const Value[]){__VA_ARGS__, {.kind = VALUE_END}})

// For a key that counts nothing and is never reused.
#define RANDOM_NUMBER "abs(random() >> 2) + 1"

// A time in seconds, as the protocol writes it.
#define TIME_OF(column) "strftime('%Y-%m-%dT%H:%M:%SZ', " column ", 'unixepoch')"

bool sql_failed(const Store *store);
void sql_fail(Store *store, const char *cause);
void sql_find_damage(Store *store, const char *cause);

// Read the result with sql_row until it returns false, or leave early with sqlite3_reset.
// `values` may be NULL.
sqlite3_stmt *sql_query(Store *store, const char *sql, const Value *values);
bool sql_row(Store *store, sqlite3_stmt *rows);

// For a query that reads one game's `steps` and `frames` and no other table, as they may be packed.
sqlite3_stmt *sql_query_history(Store *store, const Listing *listing, const char *sql, const Value *values);

void sql_run(Store *store, const char *sql, const Value *values);

// Several statements, run once.
void sql_script(Store *store, const char *sql);

// Runs the script that the query gives.
void sql_generated_script(Store *store, const char *sql, const Value *values);

// The first column of the only row; 0 if there is none.
int64_t sql_integer(Store *store, const char *sql, const Value *values);

// The same, of a query already made.
int64_t sql_integer_of(Store *store, sqlite3_stmt *rows);

// The same as text, or "", and as parsed JSON, or NULL. The caller frees each.
char *sql_string(Store *store, const char *sql, const Value *values);
json_t *sql_json(Store *store, const char *sql, const Value *values);
// Borrowed until the next row; "" for NULL.
const char *sql_text(sqlite3_stmt *row, int column);

// False, leaving `digest` alone, if the column does not hold one.
bool sql_digest(sqlite3_stmt *row, int column, Digest *digest);

// The first column of the only row; "" if there is none.
GameId sql_id(Store *store, const char *sql, const Value *values);

// The first column of every row. The caller frees the list.
GameId *sql_game_ids(Store *store, sqlite3_stmt *rows, int *count);

// Writes them, which must be JSON, as a list.
void sql_print_list(Store *store, sqlite3_stmt *rows, FILE *out);

void sql_forget_statements(Store *store);

// As store_finish, for work on the whole database: a refusal names the file, and not a game.
bool sql_finish_database(Store *store, Refusal *refusal);

// Makes the folder if need be. Its descriptor, which holds the lock until it is closed, or -1 with a refusal.
int folder_lock(const char *folder, Refusal *refusal);

// Syncs a file or a folder to the disk. `folder` and `path` are as for openat.
bool folder_sync(int folder, const char *path);

// Any database, only to be read, and with no check of its format. NULL with a refusal.
Store *store_open_file(const char *path, Refusal *refusal);

// A private copy to write to, which is gone once it is closed. If copying failed, the copy has the fault.
Store *store_open_scratch_copy(Store *original);

// An empty database in memory.
Store *store_open_memory(void);

// 0 if there is no such game.
int64_t game_number(Store *store, GameId id);
int stored_revision(Store *store, int64_t game);

// A fault unless every step of the game is there, as it was written. Call it, or store_saved, before reading
// any with SQL.
void steps_check(Store *store, const Listing *listing);

// The same for a viewer's frames.
void frames_check(Store *store, const Listing *listing, Seat viewer);

// Of a row of `steps`.
#define STEP_IS_WHOLE                                                                                        \
    " checksum IS checksum(game, revision, seat, command_id, body_hash, checkpoint, entry, delta, state)"    \
    " AND receipt IS checksum(command_id)"

// Goes on from the uptime that was last saved.
void uptime_resume(Store *store);
void uptime_save(Store *store);

// The state just after that step, which the caller frees; NULL if it is missing.
char *state_at(Store *store, const Listing *listing, int revision);

// As store_checkpoint, once the steps are checked.
char *checkpoint_of(Store *store, const Listing *listing, Seat seat);

int frames_last_seq(Store *store, const Listing *listing, Seat viewer);

// Parts of store_append.
Countdown countdown_apply(Store *store, const Listing *listing, const Step *step);
void frame_keep(Store *store, const Listing *listing, int64_t step, Seat viewer, const Frame *frame);
void stage_keep(Store *store, const Listing *listing, const Step *step);
void alerts_drop(Store *store, const Listing *listing, Seat seat);
bool alerts_apply(Store *store, const Listing *listing, const Step *step, Seat seat);
void packs_expect(Store *store, int64_t game);
void front_keep(Store *store, const Listing *listing, const Step *step);
void club_finish(Store *store, const Listing *listing);

// Part of store_erase_member. A shown game that others have joined is theirs too, so it stays, with no maker.
void club_disown_games(Store *store, int64_t member);

// Part of club_finish.
void club_score(Store *store, const Listing *listing);

// The spectators' summary, for the caller.
json_t *club_summary(Store *store, int64_t game);

// Parts of store_find. The first returns the campaign's number, or 0, and checks nothing.
int64_t battle_read_campaign(Store *store, Listing *listing);
void battle_read_campaign_link(Store *store, Listing *listing);

// Part of store_erase. Frames are found by their steps, so they must go first.
void frames_erase(Store *store, int64_t game);
