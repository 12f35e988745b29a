#include "server/store/sql.h"

#include "server/store/packs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool sql_failed(const Store *store) {
    return store->fault.text[0] != '\0';
}

void sql_fail(Store *store, const char *cause) {
    if (!sql_failed(store)) {
        store->fault = phrase("%s", cause);
    }
}

void sql_find_damage(Store *store, const char *cause) {
    store->damaged |= !sql_failed(store);
    sql_fail(store, cause);
}

static void expect_ok(Store *store, int result) {
    if (result == SQLITE_OK) {
        return;
    }
    // The statement may have been on an unpacked copy, and then the message is not to be had here.
    bool is_own = sqlite3_errcode(store->database) == result;
    const char *cause = is_own ? sqlite3_errmsg(store->database) : sqlite3_errstr(result);
    // SQLite has no code for bad JSON.
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || text_equal(cause, "malformed JSON")) {
        sql_find_damage(store, cause);
    } else {
        sql_fail(store, cause);
    }
}

static sqlite3_stmt *prepared(Store *store, const char *sql) {
    for (int i = 0; i < store->prepared_count; i++) {
        if (store->prepared[i].sql == sql) {
            return store->prepared[i].statement;
        }
    }
    sqlite3_stmt *statement = NULL;
    expect_ok(store,
              sqlite3_prepare_v3(store->database, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL));
    if (statement != NULL) {
        assert(store->prepared_count < STATEMENTS_MAX);
        store->prepared[store->prepared_count++] = (Prepared){sql, statement};
    }
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int parameter, const Value *value) {
    switch (value->kind) {
    case VALUE_TEXT:
        return sqlite3_bind_text(statement, parameter, value->pointer, -1, SQLITE_STATIC);
    case VALUE_DIGEST:
        return sqlite3_bind_blob(statement, parameter, value->pointer, DIGEST_SIZE, SQLITE_STATIC);
    case VALUE_BLOB:
        return sqlite3_bind_blob(statement, parameter, value->pointer, (int)value->integer, SQLITE_STATIC);
    default:
        return sqlite3_bind_int64(statement, parameter, value->integer);
    }
}

sqlite3_stmt *sql_query(Store *store, const char *sql, const Value *values) {
    sqlite3_stmt *statement = sql_failed(store) ? NULL : prepared(store, sql);
    for (int i = 0; statement != NULL && values != NULL && values[i].kind != VALUE_END; i++) {
        expect_ok(store, bind_value(statement, i + 1, &values[i]));
    }
    return statement;
}

bool sql_row(Store *store, sqlite3_stmt *rows) {
    if (!sql_failed(store) && sqlite3_step(rows) == SQLITE_ROW) {
        return true;
    }
    expect_ok(store, sqlite3_reset(rows));
    return false;
}

int64_t sql_integer_of(Store *store, sqlite3_stmt *rows) {
    int64_t integer = 0;
    while (sql_row(store, rows)) {
        integer = sqlite3_column_int64(rows, 0);
    }
    return integer;
}

int64_t sql_integer(Store *store, const char *sql, const Value *values) {
    return sql_integer_of(store, sql_query(store, sql, values));
}

void sql_run(Store *store, const char *sql, const Value *values) {
    sql_integer(store, sql, values);
}

void sql_script(Store *store, const char *sql) {
    if (!sql_failed(store)) {
        expect_ok(store, sqlite3_exec(store->database, sql, NULL, NULL, NULL));
    }
}

char *sql_string(Store *store, const char *sql, const Value *values) {
    sqlite3_stmt *row = sql_query(store, sql, values);
    char *text = text_copy(sql_row(store, row) ? sql_text(row, 0) : "");
    sqlite3_reset(row);
    return text;
}

json_t *sql_json(Store *store, const char *sql, const Value *values) {
    char *text = sql_string(store, sql, values);
    json_t *json = json_loads(text, 0, NULL);
    free(text);
    return json;
}

void sql_generated_script(Store *store, const char *sql, const Value *values) {
    char *script = sql_string(store, sql, values);
    sql_script(store, script);
    free(script);
}

const char *sql_text(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

bool sql_digest(sqlite3_stmt *row, int column, Digest *digest) {
    const void *bytes = sqlite3_column_blob(row, column);
    if (sqlite3_column_bytes(row, column) != DIGEST_SIZE) {
        return false;
    }
    memcpy(digest->bytes, bytes, DIGEST_SIZE);
    return true;
}

GameId sql_id(Store *store, const char *sql, const Value *values) {
    GameId id = {""};
    sqlite3_stmt *row = sql_query(store, sql, values);
    while (sql_row(store, row)) {
        text_format(id.text, sizeof id.text, "%s", sql_text(row, 0));
    }
    return id;
}

GameId *sql_game_ids(Store *store, sqlite3_stmt *rows, int *count) {
    GameId *ids = NULL;
    *count = 0;
    while (sql_row(store, rows)) {
        ids = memory_resized(ids, (size_t)(*count + 1) * sizeof *ids);
        text_format(ids[(*count)++].text, GAME_ID_SIZE, "%s", sql_text(rows, 0));
    }
    return ids;
}

void sql_print_list(Store *store, sqlite3_stmt *rows, FILE *out) {
    fputs("[", out);
    for (const char *separator = "\n"; sql_row(store, rows); separator = ",\n") {
        fputs(separator, out);
        fputs(sql_text(rows, 0), out);
    }
    fputs("]", out);
}

void sql_forget_statements(Store *store) {
    while (store->prepared_count > 0) {
        sqlite3_finalize(store->prepared[--store->prepared_count].statement);
    }
}

void store_begin(Store *store) {
    sql_run(store, "BEGIN IMMEDIATE", NULL);
}

static bool in_transaction(const Store *store) {
    return !sqlite3_get_autocommit(store->database);
}

static void refuse_for_fault(const Store *store, Refusal *refusal) {
    if (store->damaged) {
        refuse(refusal, "damaged", "The server cannot read this game (%s).", store->fault.text);
    } else {
        refuse(refusal, "storage_failed",
               "The server could not use its data folder (%s), so nothing was changed.", store->fault.text);
    }
}

bool store_finish(Store *store, Refusal *refusal) {
    if (in_transaction(store)) {
        uptime_save(store);
        sql_run(store, "COMMIT", NULL);
    }
    if (!sql_failed(store)) {
        return true;
    }
    refuse_for_fault(store, refusal);
    store_drop_unpacked(store); // it may be half made, or have steps that are now rolled back
    if (in_transaction(store)) {
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
    }
    store->fault.text[0] = '\0';
    store->damaged = false;
    return false;
}

bool sql_finish_database(Store *store, Refusal *refusal) {
    if (store->damaged) {
        refuse(refusal, "damaged", "%s is damaged (%s).", store->path, store->fault.text);
    }
    return store_finish(store, refusal);
}

void store_checkpoint_wal(Store *store) {
    sqlite3_wal_checkpoint_v2(store->database, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}
