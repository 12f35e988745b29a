#include "server/store/verify.h"

#include "server/store/checksums.h"
#include "server/store/format.h"
#include "server/store/inventory.h"
#include "server/store/member_tables.h"
#include "server/store/sql.h"

#include <limits.h>
#include <stdlib.h>

static void read_game(Store *store, const Listing *listing) {
    Saved saved = store_saved(store, listing);
    saved_free(&saved);
    FOR_VIEWERS (viewer, listing->seating) {
        frames_check(store, listing, viewer);
    }
    free(store_underlay(store, listing->id, true).bytes);
    store_check_pictures(store, listing);
}

// A running server may change the game, so it is read in one transaction, or delete it.
static bool game_is_whole(Store *store, GameId id, DamagedGame *report) {
    sql_run(store, "BEGIN", NULL);
    Listing listing = store_find(store, id);
    if (listing.number != 0) {
        read_game(store, &listing);
    }
    Phrase cause = store->fault;
    if (store_finish(store, &(Refusal){0})) {
        return true;
    }
    report(&listing, cause.text);
    return false;
}

// This finds what no game's reading touches, such as the list of free pages.
static void check_structure(Store *store) {
    if (!sql_integer(store, "SELECT integrity_check = 'ok' FROM main.pragma_integrity_check", NULL) ||
        !sql_integer(store, "SELECT (SELECT count(*) FROM games) = (SELECT count(*) FROM states)", NULL)) {
        sql_find_damage(store, "its tables and indexes disagree");
    }
}

static void check_members(Store *store, Refusal *refusal) {
    int damaged = store_count_damaged_members(store);
    if (damaged > 0) {
        refuse(refusal, "damaged", "%s has %d damaged %s. \"kohu-server members\" lists them.", store->path,
               damaged, damaged == 1 ? "member" : "members");
    }
}

static int verify_current(Store *store, DamagedGame *report, Refusal *refusal) {
    checksums_attach_for_reading(store);
    checksums_check_server(store);
    int count = 0;
    GameId *ids =
        sql_game_ids(store, sql_query(store, "SELECT id FROM games INDEXED BY games_by_id", NULL), &count);
    int damaged = 0;
    if (sql_finish_database(store, refusal)) {
        for (int i = 0; i < count; i++) {
            damaged += !game_is_whole(store, ids[i], report);
        }
    }
    free(ids);
    if (damaged > 0) {
        refuse(refusal, "damaged", "%s has %d damaged %s.", store->path, damaged,
               damaged == 1 ? "game" : "games");
    }
    check_members(store, refusal);
    check_structure(store);
    int games = store_count_games(store);
    sql_finish_database(store, refusal);
    return games;
}

static int verify_store(Store *store, DamagedGame *report, Refusal *refusal) {
    if (!format_is_known(store, MIGRATIONS, refusal)) {
        return 0;
    }
    if (format_of(store) == 0) {
        refuse(refusal, "damaged", "%s has no tables: Kohu has never finished making it.", store->path);
        return 0;
    }
    if (format_is_current(store, MIGRATIONS)) {
        return verify_current(store, report, refusal);
    }
    Store *copy = store_open_scratch_copy(store);
    int games = format_migrate(copy, MIGRATIONS, refusal) ? verify_current(copy, report, refusal) : 0;
    store_close(copy);
    return games;
}

int verify_file(const char *path, const char *name, DamagedGame *report, Refusal *refusal) {
    Store *store = store_open_file(path, refusal);
    if (store == NULL) {
        return 0;
    }
    free(store->path);
    store->path = text_copy(name);
    int games = verify_store(store, report, refusal);
    store_close(store);
    return games;
}

int verify_folder(const char *folder, DamagedGame *report, Refusal *refusal) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/" DATABASE, folder);
    return verify_file(path, path, report, refusal);
}
