#include "server/store/packs.h"

#include "server/store/checksums.h"
#include "server/store/row_dump.h"

#include <stdlib.h>

enum {
    PACK_BYTES = 2 << 20, // before compression; the step that passes it is the pack's last
    GAMES_A_SEARCH = 1000,
};

// A game's steps after revision ?2, up to ?3.
#define STEP_IN_RUN                                                                                          \
    " steps.number IN (SELECT number FROM steps WHERE game = ?1) AND revision > ?2 AND revision <= ?3"
#define STEPS_WITH_FRAMES                                                                                    \
    " steps CROSS JOIN frames ON frames.number BETWEEN steps.number * 32 AND steps.number * 32 + 31"

typedef struct {
    int64_t game;
    int after;
    int last;
} Run;

#define RUN_VALUES(run) INTEGER((run).game), INTEGER((run).after), INTEGER((run).last)

// Without their checksums, which do not compress, and with each step numbered by its revision.
typedef struct {
    Blob steps;
    Blob frames;
} Rows;

static void rows_free(Rows rows) {
    free(rows.steps.bytes);
    free(rows.frames.bytes);
}

static Rows read_run(Store *store, Run run) {
    Rows rows = {0};
    int count = 0;
    rows.steps =
        row_dump(store,
                 sql_query(store,
                           "SELECT" STEP_IS_WHOLE ", revision, seat, command_id, body_hash, checkpoint,"
                           " entry, delta, state FROM steps WHERE" STEP_IN_RUN " ORDER BY number",
                           VALUES(RUN_VALUES(run))),
                 &count);
    if (count != run.last - run.after) {
        sql_find_damage(store, "some of its moves are missing");
    }
    rows.frames = row_dump(store,
                           sql_query(store,
                                     "SELECT frames.checksum IS checksum(?1, frames.number, seq, frame),"
                                     " revision * 32 + frames.number % 32, seq, frame"
                                     " FROM" STEPS_WITH_FRAMES " WHERE" STEP_IN_RUN " ORDER BY steps.number",
                                     VALUES(RUN_VALUES(run))),
                           &count);
    return rows;
}

static int last_packed(Store *store, int64_t game) {
    return (int)sql_integer(store, "SELECT max(last) FROM packs WHERE game = ?", VALUES(INTEGER(game)));
}

// ---- Packing

static Run next_run(Store *store, int64_t game) {
    Run run = {game, last_packed(store, game), stored_revision(store, game)};
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT revision, length(entry) + length(ifnull(state, delta)) + (SELECT"
                  " total(length(frame)) FROM frames WHERE frames.number BETWEEN steps.number * 32"
                  " AND steps.number * 32 + 31) FROM steps WHERE" STEP_IN_RUN " ORDER BY number",
                  VALUES(RUN_VALUES(run)));
    for (int64_t bytes = 0; bytes < PACK_BYTES && sql_row(store, rows);) {
        run.last = sqlite3_column_int(rows, 0);
        bytes += sqlite3_column_int64(rows, 1);
    }
    sqlite3_reset(rows);
    return run;
}

static void pack(Store *store, Run run) {
    checksums_check_game(store, run.game);
    Rows plain = read_run(store, run);
    Rows packed = {compress_pack(plain.steps), compress_pack(plain.frames)};
    sql_run(store, "INSERT INTO packs VALUES (?1, ?2, checksum(?1, ?2, ?3, ?4), ?3, ?4)",
            VALUES(INTEGER(run.game), INTEGER(run.last), BLOB(packed.steps.bytes, packed.steps.size),
                   BLOB(packed.frames.bytes, packed.frames.size)));
    rows_free(packed);
    rows_free(plain);
    sql_run(store,
            "DELETE FROM frames WHERE number IN (SELECT frames.number FROM" STEPS_WITH_FRAMES
            " WHERE" STEP_IN_RUN ")",
            VALUES(RUN_VALUES(run)));
    sql_run(store, "DELETE FROM steps WHERE" STEP_IN_RUN, VALUES(RUN_VALUES(run)));
    sql_run(store, "PRAGMA incremental_vacuum(512)", NULL); // in pages, twice what a pack frees
}

void packs_expect(Store *store, int64_t game) {
    store->pack_from = game < store->pack_from ? game : store->pack_from;
}

bool store_has_packing(const Store *store) {
    return store->pack_from != NEVER;
}

void store_pack_next(Store *store) {
    int64_t end = store->pack_from + GAMES_A_SEARCH;
    int64_t game = sql_integer(store,
                               "SELECT game FROM states WHERE game >= ? AND game < ? AND over AND EXISTS"
                               " (SELECT * FROM steps WHERE steps.game = states.game) ORDER BY game LIMIT 1",
                               VALUES(INTEGER(store->pack_from), INTEGER(end)));
    if (game == 0) {
        store->pack_from = end <= sql_integer(store, "SELECT max(game) FROM states", NULL) ? end : NEVER;
        return;
    }
    Run run = next_run(store, game);
    pack(store, run);
    store->pack_from = run.last < stored_revision(store, game) && !sql_failed(store) ? game : game + 1;
}

// ---- Unpacking

static void take_fault(Store *store, const Store *copy) {
    if (sql_failed(copy)) {
        (copy->damaged ? sql_find_damage : sql_fail)(store, copy->fault.text);
    }
}

static void insert_rows(Store *copy, int64_t game, Rows rows) {
    row_dump_insert(
        copy,
        sql_query(copy,
                  "INSERT INTO steps (number, game, revision, seat, command_id, body_hash, checkpoint,"
                  " entry, delta, state, receipt, checksum)"
                  " VALUES (?2, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, checksum(?4),"
                  " checksum(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)) ON CONFLICT DO NOTHING",
                  VALUES(INTEGER(game))),
        rows.steps);
    row_dump_insert(copy,
                    sql_query(copy,
                              "INSERT INTO frames (number, seq, frame, checksum)"
                              " VALUES (?2, ?3, ?4, checksum(?1, ?2, ?3, ?4)) ON CONFLICT DO NOTHING",
                              VALUES(INTEGER(game))),
                    rows.frames);
    rows_free(rows);
}

static Blob decompress_column(sqlite3_stmt *row, int column) {
    const void *bytes = sqlite3_column_blob(row, column);
    return decompress(bytes, (size_t)sqlite3_column_bytes(row, column), "");
}

// Adds what the copy lacks: the packs, and then the steps that came after them.
static void unpack(Store *store, Store *copy, Run run) {
    sql_run(copy, "BEGIN", NULL);
    sqlite3_stmt *packs =
        sql_query(store,
                  "SELECT checksum IS checksum(?1, last, steps, frames), last, steps, frames"
                  " FROM packs WHERE game = ?1 AND last > ?2 ORDER BY last",
                  VALUES(INTEGER(run.game), INTEGER(run.after)));
    while (sql_row(store, packs)) {
        if (sqlite3_column_int(packs, 0)) {
            run.after = sqlite3_column_int(packs, 1);
            insert_rows(copy, run.game, (Rows){decompress_column(packs, 2), decompress_column(packs, 3)});
        } else {
            sql_find_damage(store, "some of its moves or frames have changed on the disk");
        }
    }
    insert_rows(copy, run.game, read_run(store, run));
    sql_run(copy, "COMMIT", NULL);
    if (sql_integer(copy, "SELECT count(*) FROM steps", NULL) != run.last) {
        sql_find_damage(copy, "some of its moves are missing");
    }
}

static Store *open_copy(Store *store) {
    Store *copy = store_open_memory();
    sqlite3_stmt *rows = sql_query(
        store, "SELECT sql FROM sqlite_schema WHERE tbl_name IN ('steps', 'frames') ORDER BY type DESC",
        NULL);
    while (sql_row(store, rows)) {
        sql_script(copy, sql_text(rows, 0));
    }
    return copy;
}

sqlite3_stmt *sql_query_history(Store *store, const Listing *listing, const char *sql, const Value *values) {
    if (last_packed(store, listing->number) == 0) {
        return sql_query(store, sql, values);
    }
    Unpacked *unpacked = &store->unpacked;
    if (unpacked->copy == NULL || !text_equal(unpacked->id.text, listing->id.text)) {
        store_drop_unpacked(store);
        *unpacked = (Unpacked){.copy = open_copy(store), .id = listing->id};
    }
    int revision = stored_revision(store, listing->number);
    if (unpacked->revision != revision) {
        unpack(store, unpacked->copy, (Run){listing->number, unpacked->revision, revision});
        unpacked->revision = revision;
    }
    sqlite3_stmt *rows = sql_query(unpacked->copy, sql, values);
    take_fault(store, unpacked->copy);
    return rows;
}

bool store_has_unpacked(const Store *store) {
    return store->unpacked.copy != NULL;
}

void store_drop_unpacked(Store *store) {
    if (store_has_unpacked(store)) {
        store_close(store->unpacked.copy);
    }
    store->unpacked = (Unpacked){0};
}
