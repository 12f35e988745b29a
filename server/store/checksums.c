#include "server/store/checksums.h"

#include "server/store/member_tables.h"
#include "server/store/sql.h"

#include <endian.h>
#include <xxhash.h>

// A checksum has 47 bits, so that it is stored in six bytes and a game's sum cannot overflow.
enum { SPARE_BITS = 17 };

// A table whose rows count towards a game's sum, or a member's.
typedef struct {
    const char *table;
    const char *game; // the column that has the game's number, or the member's
    const char *only; // the one column that counts, or NULL for all
} Summed;

static const Summed SUMMED[] = {
    {"games", "number", NULL},
    {"states", "game", NULL},
    {"seats", "game", NULL},
    {"summaries", "game", NULL},
    {"countdowns", "game", NULL},
    {"webhooks", "game", NULL}, // until a migration replaces it with the next two
    {"channels", "game", NULL},
    {"alerts", "game", NULL},
    {"refusals", "game", NULL},
    {"stages", "game", NULL},
    {"underlays", "game", NULL},
    {"battles", "game", NULL},
    {"fronts", "campaign", NULL},
    // These name a member too, whose check must not grow with the games that they have played.
    {"club_games", "game", NULL},
    {"club_offers", "game", NULL},
    {"club_scores", "game", NULL},
    // A game also depends on finding its battles and its rematch, but not on what is in them.
    {"battles", "campaign", "game"},
    {"games", "rematch_of", "number"},
};

static const Summed MEMBER = {"members", "number", NULL};
static const Summed SERVER = {"server", NULL, NULL};

static uint64_t hash_value(sqlite3_value *value, uint64_t seed) {
    int type = sqlite3_value_type(value);
    if (type == SQLITE_INTEGER) {
        uint64_t number = htole64((uint64_t)sqlite3_value_int64(value));
        return XXH3_64bits_withSeed(&number, sizeof number, seed + (uint64_t)type);
    }
    const void *bytes = sqlite3_value_blob(value);
    return XXH3_64bits_withSeed(bytes, (size_t)sqlite3_value_bytes(value), seed + (uint64_t)type);
}

// It is part of the storage format.
static void checksum(sqlite3_context *call, int count, sqlite3_value **values) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        hash = hash_value(values[i], hash);
    }
    sqlite3_result_int64(call, (int64_t)(hash >> SPARE_BITS));
}

void checksums_define_function(Store *store) {
    sqlite3_create_function(store->database, "checksum", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                            checksum, NULL, NULL);
}

// Appends the names of the columns that count, each after the prefix. They are looked up, so that one which a
// migration adds cannot be forgotten. A picture or a file is too big to read at every check: its checksum
// stands for it.
static void append_columns(Store *store, sqlite3_str *sql, const Summed *summed, const char *prefix) {
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT name FROM pragma_table_info(?) WHERE name = ifnull(?, name)"
                                   " AND name NOT IN ('checksum', 'image', 'file') ORDER BY cid",
                                   VALUES(TEXT(summed->table), TEXT(summed->only)));
    for (const char *separator = ""; sql_row(store, rows); separator = ", ") {
        sqlite3_str_appendf(sql, "%s%s\"%w\"", separator, prefix, sql_text(rows, 0));
    }
}

// `row` is old, new or the table's name.
static void append_checksum(Store *store, sqlite3_str *sql, const Summed *summed, const char *row) {
    sqlite3_str_appendf(sql, "checksum(%Q, ", summed->table);
    append_columns(store, sql, summed, phrase("%s.", row).text);
    sqlite3_str_appendall(sql, ")");
}

// A database that is about to be migrated lacks the newer tables.
static bool has_table(Store *store, const char *table) {
    return sql_integer(store, "SELECT count(*) FROM pragma_table_info(?)", VALUES(TEXT(table))) > 0;
}

// `holder` is the row that keeps the sum.
static void append_sum(Store *store, sqlite3_str *sql, const Summed *summed, const char *holder) {
    sqlite3_str_appendall(sql, " + (SELECT ifnull(sum(");
    append_checksum(store, sql, summed, summed->table);
    sqlite3_str_appendf(sql, "), 0) FROM %s WHERE %s = %s)", summed->table, summed->game, holder);
}

static void append_views(Store *store, sqlite3_str *sql) {
    sqlite3_str_appendall(sql, "CREATE TEMP VIEW game_sums AS SELECT game, checksum AS stored, 0");
    for (const Summed *summed = SUMMED; summed < SUMMED + COUNT_OF(SUMMED); summed++) {
        if (has_table(store, summed->table)) {
            append_sum(store, sql, summed, "holder.game");
        }
    }
    sqlite3_str_appendall(sql, " AS computed FROM states AS holder;"
                               "CREATE TEMP VIEW server_sum AS SELECT checksum AS stored, ");
    append_checksum(store, sql, &SERVER, SERVER.table);
    sqlite3_str_appendall(sql, " + (SELECT sum(checksum(type, name, tbl_name, sql)) FROM main.sqlite_schema"
                               " WHERE name NOT LIKE 'sqlite_stat_') AS computed FROM server;");
}

// Rows that always have a game count towards that alone.
static bool counts_towards_member(Store *store, const char *table) {
    return has_table(store, table) &&
           !sql_integer(store, "SELECT \"notnull\" OR pk FROM pragma_table_info(?) WHERE name = 'game'",
                        VALUES(TEXT(table)));
}

static void append_members_view(Store *store, sqlite3_str *sql) {
    sqlite3_str_appendall(sql,
                          "CREATE TEMP VIEW member_sums AS SELECT number AS member, checksum AS stored, ");
    append_checksum(store, sql, &MEMBER, "holder");
    for (const MemberTable *each = MEMBER_TABLES; each->table != NULL; each++) {
        if (counts_towards_member(store, each->table)) {
            append_sum(store, sql, &(Summed){each->table, "member", NULL}, "holder.number");
        }
    }
    sqlite3_str_appendall(sql, " AS computed FROM members AS holder;");
}

static bool is_members(const Summed *summed) {
    return summed == &MEMBER || text_equal(summed->game, "member");
}

static void append_adjustment(Store *store, sqlite3_str *sql, const Summed *summed, const char *row) {
    const char *holder = is_members(summed) ? "members" : "states";
    sqlite3_str_appendf(sql, "UPDATE %s SET checksum = checksum %s ", summed->game ? holder : "server",
                        text_equal(row, "new") ? "+" : "-");
    append_checksum(store, sql, summed, row);
    sqlite3_str_appendf(sql, summed->game ? " WHERE %s = %s.%s;" : ";",
                        is_members(summed) ? "number" : "game", row, summed->game);
}

static void append_trigger(Store *store, sqlite3_str *sql, const Summed *summed, const char *event) {
    sqlite3_str_appendf(sql, "CREATE TEMP TRIGGER sum_%s_%s_%s AFTER %s", summed->table, summed->game, event,
                        event);
    if (text_equal(event, "UPDATE")) { // of any column but the sum, or it would set itself off
        sqlite3_str_appendall(sql, " OF ");
        append_columns(store, sql, &(Summed){.table = summed->table}, "");
    }
    sqlite3_str_appendf(sql, " ON main.%s BEGIN ", summed->table);
    if (!text_equal(event, "INSERT")) {
        append_adjustment(store, sql, summed, "old");
    }
    if (!text_equal(event, "DELETE")) {
        append_adjustment(store, sql, summed, "new");
    }
    sqlite3_str_appendall(sql, "END;");
}

static void append_triggers(Store *store, sqlite3_str *sql, const Summed *summed) {
    append_trigger(store, sql, summed, "INSERT");
    append_trigger(store, sql, summed, "DELETE");
    if (!text_equal(summed->table, "states")) { // see move_on in steps.c
        append_trigger(store, sql, summed, "UPDATE");
    }
}

static void run_script(Store *store, sqlite3_str *sql) {
    char *script = sqlite3_str_finish(sql);
    sql_script(store, script);
    sqlite3_free(script);
}

static void detach(Store *store) {
    sql_generated_script(
        store, "SELECT group_concat(printf('DROP %s %s', type, name), ';') FROM sqlite_temp_schema", NULL);
}

void checksums_attach_for_reading(Store *store) {
    detach(store);
    sqlite3_str *sql = sqlite3_str_new(store->database);
    append_views(store, sql);
    if (has_table(store, MEMBER.table)) {
        append_members_view(store, sql);
    }
    run_script(store, sql);
}

// The triggers are temporary, so a change made with another program counts as damage.
void checksums_attach(Store *store) {
    checksums_attach_for_reading(store);
    sqlite3_str *sql = sqlite3_str_new(store->database);
    sqlite3_str_appendall(sql, "PRAGMA recursive_triggers = ON;"); // or REPLACE would delete a row unseen
    append_trigger(store, sql, &SERVER, "UPDATE");
    append_triggers(store, sql, &MEMBER);
    for (const Summed *summed = SUMMED; summed < SUMMED + COUNT_OF(SUMMED); summed++) {
        if (has_table(store, summed->table)) {
            append_triggers(store, sql, summed);
        }
    }
    for (const MemberTable *each = MEMBER_TABLES; each->table != NULL; each++) {
        if (counts_towards_member(store, each->table)) {
            append_triggers(store, sql, &(Summed){each->table, "member", NULL});
        }
    }
    run_script(store, sql);
}

// Turns each sum into its error, which is 0 unless there is damage. A second call turns it back.
static void exchange_sums_and_errors(Store *store) {
    checksums_attach_for_reading(store);
    sql_script(store, "UPDATE states SET checksum = (SELECT computed - stored FROM game_sums"
                      " WHERE game_sums.game = states.game);"
                      "UPDATE server SET checksum = (SELECT computed - stored FROM server_sum)");
    if (has_table(store, MEMBER.table)) {
        sql_script(store, "UPDATE members SET checksum = (SELECT computed - stored FROM member_sums"
                          " WHERE member = members.number)");
    }
}

void checksums_suspend(Store *store) {
    exchange_sums_and_errors(store);
    detach(store);
}

void checksums_resume(Store *store) {
    exchange_sums_and_errors(store);
}

bool checksums_match(Store *store, int64_t game) {
    return sql_integer(store, "SELECT stored = computed FROM game_sums WHERE game = ?",
                       VALUES(INTEGER(game))) != 0;
}

bool checksums_match_member(Store *store, int64_t member) {
    return sql_integer(store, "SELECT stored = computed FROM member_sums WHERE member = ?",
                       VALUES(INTEGER(member))) != 0;
}

void checksums_check_game(Store *store, int64_t game) {
    if (!checksums_match(store, game)) {
        sql_find_damage(store, "part of it has changed on the disk");
    }
}

void checksums_check_server(Store *store) {
    if (!sql_integer(store, "SELECT stored = computed FROM server_sum", NULL)) {
        sql_find_damage(store, "a part that all its games share has changed on the disk");
    }
}
