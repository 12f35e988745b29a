#include "server/store/inventory.h"

#include "server/store/checksums.h"
#include "server/store/sql.h"

const char *const GAME_STATUS_WORDS[GAME_STATUSES] = {"waiting", "playing", "over"};

#define GAMES " FROM games JOIN states ON states.game = number WHERE number NOT IN (SELECT game FROM battles)"
#define SEATS " FROM seats WHERE seats.game = number"
#define PLAYERS SEATS " AND role != 'umpire'"
#define EMPTY " AND NOT computer AND token_hash IS NULL"
#define GAME_STATUS " iif(over, 2, NOT EXISTS (SELECT *" PLAYERS EMPTY "))"

// One person is allowed while a seat is still empty: the browser seats whoever makes a game.
#define ABANDONED                                                                                            \
    GAMES " AND NOT over AND created <= unixepoch() - ?1"                                                    \
          " AND NOT EXISTS (SELECT * FROM steps WHERE steps.game = games.number AND command_id IS NOT NULL)" \
          " AND (SELECT count(token_hash)" SEATS ") <= EXISTS (SELECT *" PLAYERS EMPTY ")"

void store_list_games(Store *store, void (*each)(void *context, const InventoryEntry *entry), void *context) {
    enum { ID, MADE, STANDS, ALL_SEATS, EMPTY_SEATS, TITLE, NUMBER };
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT id, strftime('%Y-%m-%d %H:%M', created, 'unixepoch')," GAME_STATUS ","
                  " (SELECT count(*)" PLAYERS "), (SELECT count(*)" PLAYERS EMPTY "),"
                  " iif(json_valid(scenario), scenario ->> 'title', ''), number" GAMES " ORDER BY number",
                  NULL);
    while (sql_row(store, rows)) {
        InventoryEntry entry = {.made = phrase("%s", sql_text(rows, MADE)),
                                .status = sqlite3_column_int(rows, STANDS),
                                .damaged = !checksums_match(store, sqlite3_column_int64(rows, NUMBER)),
                                .seats = sqlite3_column_int(rows, ALL_SEATS),
                                .title = phrase("%s", sql_text(rows, TITLE))};
        entry.seats_taken = entry.seats - sqlite3_column_int(rows, EMPTY_SEATS);
        text_format(entry.id.text, GAME_ID_SIZE, "%s", sql_text(rows, ID));
        each(context, &entry);
    }
}

void store_count_by_status(Store *store, int games[GAME_STATUSES]) {
    sqlite3_stmt *rows = sql_query(store, "SELECT" GAME_STATUS ", count(*)" GAMES " GROUP BY 1", NULL);
    while (sql_row(store, rows)) {
        games[sqlite3_column_int(rows, 0)] = sqlite3_column_int(rows, 1);
    }
}

int store_count_games(Store *store) {
    return (int)sql_integer(store, "SELECT count(*)" GAMES, NULL);
}

GameId *store_abandoned_games(Store *store, int seconds, int *count) {
    return sql_game_ids(store, sql_query(store, "SELECT id" ABANDONED, VALUES(INTEGER(seconds))), count);
}

// Damage could make a game look so.
bool store_is_abandoned(Store *store, GameId id, int seconds) {
    Listing listing = store_find(store, id);
    steps_check(store, &listing);
    return sql_integer(store, "SELECT count(*)" ABANDONED " AND number = ?2",
                       VALUES(INTEGER(seconds), INTEGER(listing.number)));
}

// The tables are looked up, so that one which a later migration adds cannot be forgotten.
static void erase_rows(Store *store, int64_t game) {
    sql_generated_script(
        store,
        "SELECT group_concat(printf('DELETE FROM \"%w\" WHERE game = %d', tables.name, ?), ';')"
        " FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = 'game'",
        VALUES(INTEGER(game)));
}

Listing store_find_to_erase(Store *store, GameId id) {
    Listing listing = {.id = id, .number = game_number(store, id)};
    battle_read_campaign(store, &listing);
    return listing;
}

void store_erase(Store *store, GameId id) {
    int64_t game = game_number(store, id);
    frames_erase(store, game);
    erase_rows(store, game);
    sql_run(store, "DELETE FROM fronts WHERE campaign = ?", VALUES(INTEGER(game)));
    sql_run(store, "UPDATE games SET rematch_of = NULL WHERE rematch_of = ?", VALUES(INTEGER(game)));
    sql_run(store, "DELETE FROM games WHERE number = ?", VALUES(INTEGER(game)));
}
