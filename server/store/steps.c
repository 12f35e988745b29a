// A game's history: its steps, each with the state that it left.
#include "server/store/checksums.h"
#include "server/store/sql.h"

#include "common/delta.h"

#include <stdlib.h>

// A state is kept whole at every multiple of this revision, and as a delta in between. It is part of the
// storage format.
enum { WHOLE_EVERY = 64 };

static void move_on(Store *store, const Listing *listing, const Step *step) {
    int64_t told = 0;
    int64_t asked = 0;
    char *seqs = NULL;
    FOR_VIEWERS (viewer, listing->seating) {
        const Frame *frame = &step->frames[viewer];
        asked |= (int64_t)frame->asked << viewer;
        if (frame->text != NULL) {
            told |= INT64_C(1) << viewer;
            text_add(&seqs, ",", phrase("\"%d\":%d", viewer, frame->seq).text);
        }
    }
    sql_run(store,
            "UPDATE states SET revision = ?1, over = ?2, asked = asked & ~?4 | ?5,"
            " seqs = json_patch(seqs, '{' || ?6 || '}') WHERE game = ?3 AND revision = ?1 - 1",
            VALUES(INTEGER(step->revision), INTEGER(step->over), INTEGER(listing->number), INTEGER(told),
                   INTEGER(asked), TEXT(seqs ? seqs : "")));
    free(seqs);
    if (sqlite3_changes(store->database) != 1) {
        sql_fail(store, "the stored game is not at the revision expected");
    }
}

// Returns the step's number.
static int64_t add_step(Store *store, const Listing *listing, const Step *step, const Receipt *receipt) {
    bool whole = step->change == NULL || step->revision % WHOLE_EVERY == 0;
    sql_run(
        store,
        "INSERT INTO steps (game, revision, role, command_id, body_hash, checkpoint, entry, change, state,"
        " checksum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, checksum(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9))",
        VALUES(INTEGER(listing->number), INTEGER(step->revision),
               TEXT(receipt ? listing_role(listing, receipt->seat) : NULL),
               TEXT(receipt ? receipt->id : NULL), DIGEST(receipt ? &receipt->body_hash : NULL),
               INTEGER(step->checkpoint), TEXT(step->entry), TEXT(whole ? NULL : step->change),
               TEXT(whole ? step->state : NULL)));
    return sqlite3_last_insert_rowid(store->database);
}

StepEffects store_append(Store *store, const Listing *listing, const Step *step, const Receipt *receipt) {
    StepEffects effects = {.countdown = countdown_apply(store, listing, step)};
    stage_keep(store, listing, step);
    front_keep(store, listing, step);
    move_on(store, listing, step);
    int64_t number = add_step(store, listing, step, receipt);
    FOR_VIEWERS (viewer, listing->seating) {
        if (step->frames[viewer].text != NULL) {
            effects.alerted |= viewer != SPECTATORS && webhook_raise(store, listing, step, viewer);
            frame_keep(store, listing, number, viewer, &step->frames[viewer]);
        }
    }
    return effects;
}

// Each is read through the index, and its receipt is sought there as a retry's would be.
void steps_check(Store *store, const Listing *listing) {
    checksums_check_game(store, listing->number);
    if (!sql_integer(store,
                     "SELECT count(DISTINCT revision) = count(*) AND count(*) = (SELECT revision FROM states"
                     " WHERE game = ?1) AND count(*) = total(" STEP_IS_WHOLE " AND (command_id IS NULL"
                     " OR number IS (SELECT number FROM steps AS sought WHERE (game, command_id, role) ="
                     " (?1, steps.command_id, steps.role)))) FROM steps WHERE game = ?1",
                     VALUES(INTEGER(listing->number)))) {
        sql_find_damage(store, "some of its moves are missing or have changed on the disk");
    }
}

// A game's nth step has revision n, so the index alone finds it. If one is missing, a delta could fit the
// wrong state and give a game that never was.
char *state_at(Store *store, const Listing *listing, int revision) {
    int before = int_max(revision - revision % WHOLE_EVERY - 1, 0);
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT change, state, revision FROM steps WHERE number IN"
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
            bool follows = earlier != NULL && sqlite3_column_type(rows, 0) != SQLITE_NULL;
            state = follows ? delta_apply(earlier, sql_text(rows, 0)) : NULL;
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
    int64_t moved = sql_integer(store,
                                "SELECT revision FROM steps WHERE number IN (SELECT number FROM steps"
                                " WHERE game = ?) AND checkpoint = ? ORDER BY number DESC LIMIT 1",
                                VALUES(INTEGER(listing->number), INTEGER(seat)));
    return moved > 0 ? state_at(store, listing, (int)moved - 1) : NULL;
}

char *store_checkpoint(Store *store, const Listing *listing, Seat seat) {
    steps_check(store, listing);
    return checkpoint_of(store, listing, seat);
}

bool store_was_reissued(Store *store, const Listing *listing, Seat seat) {
    steps_check(store, listing);
    return sql_integer(store,
                       "SELECT EXISTS (SELECT * FROM steps WHERE game = ? AND command_id IS NULL"
                       " AND entry ->> 'kind' = 'reissue' AND entry ->> 'role' = ?)",
                       VALUES(INTEGER(listing->number), TEXT(listing_role(listing, seat)))) != 0;
}

void store_print_entries(Store *store, const Listing *listing, FILE *out) {
    steps_check(store, listing);
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT entry FROM steps WHERE number IN"
                                   " (SELECT number FROM steps WHERE game = ?) ORDER BY number",
                                   VALUES(INTEGER(listing->number)));
    sql_print_list(store, rows, out);
}
