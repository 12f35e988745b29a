// A game's history: its steps, each with the state that it left.
#include "common/json_writer.h"
#include "server/store/checksums.h"
#include "server/store/sql.h"

#include <stdlib.h>
#include <string.h>

// A state is kept whole at every multiple of this revision, and as a delta in between. It is part of the
// storage format.
enum { WHOLE_EVERY = 64 };

// A merge patch for `states.latest`. The caller frees it.
static char *latest_frames(const Listing *listing, const Step *step) {
    JsonWriter writer = {0};
    json_writer_raw(&writer, "{");
    FOR_VIEWERS (viewer, listing->seating) {
        const Frame *frame = &step->frames[viewer];
        if (frame->text != NULL) {
            json_writer_raw(&writer,
                            phrase("%s\"%d\":[%d", writer.length > 1 ? "," : "", viewer, frame->seq).text);
            if (frame->headline != NULL) {
                json_writer_raw(&writer, ",");
                json_writer_string(&writer, frame->headline, strlen(frame->headline));
            }
            json_writer_raw(&writer, "]");
        }
    }
    json_writer_raw(&writer, "}");
    return json_writer_finish(&writer);
}

// It keeps the game's sum itself (checksums.h): a trigger would make SQLite copy the page at every command.
static void move_on(Store *store, const Listing *listing, const Step *step) {
    int64_t told = 0;
    int64_t asked = 0;
    FOR_VIEWERS (viewer, listing->seating) {
        told |= (int64_t)(step->frames[viewer].text != NULL) << viewer;
        asked |= (int64_t)step->frames[viewer].asked << viewer;
    }
    char *latest = latest_frames(listing, step);
    sql_run(store,
            "UPDATE states SET revision = ?1, over = ?2, asked = asked & ~?4 | ?5, latest = "
            "json_patch(latest, ?6),"
            " checksum = checksum - checksum('states', game, revision, over, asked, latest)"
            " + checksum('states', game, ?1, ?2, asked & ~?4 | ?5, json_patch(latest, ?6))"
            " WHERE game = ?3 AND revision = ?1 - 1",
            VALUES(INTEGER(step->revision), INTEGER(step->over), INTEGER(listing->number), INTEGER(told),
                   INTEGER(asked), TEXT(latest)));
    free(latest);
    if (sqlite3_changes(store->database) != 1) {
        sql_fail(store, "the stored game is not at the revision expected");
    }
}

// Returns the step's number.
static int64_t add_step(Store *store, const Listing *listing, const Step *step, const Receipt *receipt) {
    bool whole = step->earlier == NULL || step->revision % WHOLE_EVERY == 0;
    Blob delta = whole ? (Blob){0} : compress_state(store->compressor, step->earlier, step->state);
    char *state = whole ? fragments_join(step->state) : NULL;
    sql_run(store,
            "INSERT INTO steps (game, revision, seat, command_id, body_hash, checkpoint, entry, delta, state,"
            " receipt, checksum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, checksum(?4),"
            " checksum(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9))",
            VALUES(INTEGER(listing->number), INTEGER(step->revision),
                   receipt ? (Value)INTEGER(receipt->seat) : (Value)TEXT(NULL),
                   TEXT(receipt ? receipt->id : NULL), DIGEST(receipt ? &receipt->body_hash : NULL),
                   INTEGER(step->checkpoint), TEXT(step->entry), BLOB(delta.bytes, delta.size), TEXT(state)));
    free(state);
    free(delta.bytes);
    return sqlite3_last_insert_rowid(store->database);
}

StepEffects store_append(Store *store, const Listing *listing, const Step *step, const Receipt *receipt) {
    StepEffects effects = {.countdown = countdown_apply(store, listing, step)};
    stage_keep(store, listing, step);
    front_keep(store, listing, step);
    move_on(store, listing, step);
    int64_t number = add_step(store, listing, step, receipt);
    if (receipt != NULL) {
        alerts_drop(store, listing, receipt->seat); // whoever gives a command needs no calling
    }
    FOR_VIEWERS (viewer, listing->seating) {
        if (step->frames[viewer].text != NULL) {
            effects.alerted |= viewer != SPECTATORS && alerts_apply(store, listing, step, viewer);
            frame_keep(store, listing, number, viewer, &step->frames[viewer]);
        }
    }
    if (step->over) {
        packs_expect(store, listing->number);
        club_finish(store, listing);
    }
    return effects;
}

// Each is read through the index, and its receipt is sought there as a retry's would be.
void steps_check(Store *store, const Listing *listing) {
    checksums_check_game(store, listing->number);
    sqlite3_stmt *whole = sql_query_history(
        store, listing,
        "SELECT count(DISTINCT revision) = count(*) AND count(*) = ?2 AND count(*) = total(" STEP_IS_WHOLE
        " AND (command_id IS NULL OR number IS (SELECT number FROM steps AS sought"
        " WHERE (game, receipt, seat) = (?1, steps.receipt, steps.seat))))"
        " FROM steps WHERE game = ?1",
        VALUES(INTEGER(listing->number), INTEGER(stored_revision(store, listing->number))));
    if (!sql_integer_of(store, whole)) {
        sql_find_damage(store, "some of its moves are missing or have changed on the disk");
    }
}

// A game's nth step has revision n, so the index alone finds it. If one is missing, a delta could fit the
// wrong state and give a game that never was.
char *state_at(Store *store, const Listing *listing, int revision) {
    int before = int_max(revision - revision % WHOLE_EVERY - 1, 0);
    sqlite3_stmt *rows = sql_query_history(
        store, listing,
        "SELECT delta, state, revision FROM steps WHERE number IN"
        " (SELECT number FROM steps WHERE game = ? ORDER BY number LIMIT ? OFFSET ?) ORDER BY number",
        VALUES(INTEGER(listing->number), INTEGER(revision - before), INTEGER(before)));
    char *state = NULL;
    int reached = before;
    while (sql_row(store, rows) && sqlite3_column_int(rows, 2) == reached + 1) {
        char *earlier = state;
        reached++;
        if (sqlite3_column_type(rows, 1) != SQLITE_NULL) {
            state = text_copy(sql_text(rows, 1));
        } else {
            const void *delta = sqlite3_column_blob(rows, 0);
            state = earlier ? decompress_state(delta, (size_t)sqlite3_column_bytes(rows, 0), earlier) : NULL;
        }
        free(earlier);
    }
    sqlite3_reset(rows);
    if (reached != revision) {
        free(state);
        return NULL;
    }
    return state;
}

char *checkpoint_of(Store *store, const Listing *listing, Seat seat) {
    sqlite3_stmt *row =
        sql_query_history(store, listing,
                          "SELECT revision FROM steps WHERE number IN (SELECT number FROM steps"
                          " WHERE game = ?) AND checkpoint = ? ORDER BY number DESC LIMIT 1",
                          VALUES(INTEGER(listing->number), INTEGER(seat)));
    int64_t moved = sql_integer_of(store, row);
    return moved > 0 ? state_at(store, listing, (int)moved - 1) : NULL;
}

char *store_checkpoint(Store *store, const Listing *listing, Seat seat) {
    steps_check(store, listing);
    return checkpoint_of(store, listing, seat);
}

bool store_was_reissued(Store *store, const Listing *listing, Seat seat) {
    steps_check(store, listing);
    sqlite3_stmt *row =
        sql_query_history(store, listing,
                          "SELECT EXISTS (SELECT * FROM steps WHERE game = ? AND command_id IS NULL"
                          " AND entry ->> 'kind' = 'reissue' AND entry ->> 'role' = ?)",
                          VALUES(INTEGER(listing->number), TEXT(listing_role(listing, seat))));
    return sql_integer_of(store, row) != 0;
}

void store_print_entries(Store *store, const Listing *listing, FILE *out) {
    steps_check(store, listing);
    sqlite3_stmt *rows = sql_query_history(store, listing,
                                           "SELECT entry FROM steps WHERE number IN"
                                           " (SELECT number FROM steps WHERE game = ?) ORDER BY number",
                                           VALUES(INTEGER(listing->number)));
    sql_print_list(store, rows, out);
}
