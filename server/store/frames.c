// What each viewer was sent, and how the game stands for them.
//
// A frame's number is its step's times 32, plus its viewer's. So frames are only ever appended, and need no
// index: one would cost a page of the disk for every frame.
#include "server/store/sql.h"

#include <assert.h>
#include <stdlib.h>

static_assert(UMPIRE == 16 && SPECTATORS == 17, "Stored frames are numbered by these.");

// Reads a run of one viewer's frames, and finds any that is missing or changed.
typedef struct {
    Store *store;
    sqlite3_stmt *rows;
    int seq; // of the row in hand
    int last;
} FrameCursor;

enum { SEQ, IS_WHOLE, FRAME };

void frame_keep(Store *store, const Listing *listing, int64_t step, Seat viewer, const Frame *frame) {
    sql_run(store,
            "INSERT INTO frames (number, seq, frame, checksum) VALUES (?2, ?3, ?4, checksum(?1, ?2, ?3, ?4))",
            VALUES(INTEGER(listing->number), INTEGER(step * 32 + viewer), INTEGER(frame->seq),
                   TEXT(frame->text)));
    if (frame->summary != NULL) {
        sql_run(store, "REPLACE INTO summaries (game, role, summary) VALUES (?, ?, ?)",
                VALUES(INTEGER(listing->number), TEXT(listing_role(listing, viewer)), TEXT(frame->summary)));
    }
}

int frames_last_seq(Store *store, const Listing *listing, Seat viewer) {
    return (int)sql_integer(store, "SELECT latest ->> ('$.' || ? || '[0]') FROM states WHERE game = ?",
                            VALUES(INTEGER(viewer), INTEGER(listing->number)));
}

// No frame's `seq` is above its step's revision, so the first `after` steps are skipped.
static FrameCursor open_cursor(Store *store, const Listing *listing, Seat viewer, int after, int last) {
    FrameCursor cursor = {store, .seq = after,
                          .last = int_min(last, frames_last_seq(store, listing, viewer))};
    cursor.rows = sql_query_history(
        store, listing,
        "SELECT seq, checksum IS checksum(?1, number, seq, frame), frame FROM"
        " (SELECT number AS step FROM steps WHERE game = ?1 ORDER BY number LIMIT -1 OFFSET ?3)"
        " CROSS JOIN frames ON number = step * 32 + ?2 WHERE seq > ?3",
        VALUES(INTEGER(listing->number), INTEGER(viewer), INTEGER(after)));
    return cursor;
}

// Read until it returns false, or leave early with sqlite3_reset.
static bool next_frame(FrameCursor *cursor) {
    if (cursor->seq < cursor->last) {
        if (sql_row(cursor->store, cursor->rows) && sqlite3_column_int(cursor->rows, IS_WHOLE) &&
            sqlite3_column_int(cursor->rows, SEQ) == ++cursor->seq) {
            return true;
        }
        sql_find_damage(cursor->store, "some of its frames are missing or have changed on the disk");
    }
    sqlite3_reset(cursor->rows);
    return false;
}

void frames_check(Store *store, const Listing *listing, Seat viewer) {
    FrameCursor cursor = open_cursor(store, listing, viewer, 0, INT32_MAX);
    while (next_frame(&cursor)) {
    }
}

// It reads no step or frame, so it costs the same at any age, and unpacks nothing.
char *store_summary(Store *store, const Listing *listing, Seat viewer) {
    sqlite3_stmt *row = sql_query(
        store,
        "SELECT json_set(summary, '$.your_turn', json(iif(asked >> ?2 & 1, 'true', 'false')), '$.text',"
        " ifnull(latest ->> ('$.' || ?2 || '[1]'), summary ->> 'text'))"
        " FROM summaries JOIN states USING (game) WHERE game = ?1 AND role = ?3",
        VALUES(INTEGER(listing->number), INTEGER(viewer), TEXT(listing_role(listing, viewer))));
    bool found = sql_row(store, row);
    if (!found) {
        sql_find_damage(store, "part of it is missing");
    }
    char *summary = text_copy(found ? sql_text(row, 0) : "");
    sqlite3_reset(row);
    return summary;
}

Frames store_frames(Store *store, const Listing *listing, Seat viewer, int after, int last, size_t bytes) {
    Frames frames = {0};
    FrameCursor cursor = open_cursor(store, listing, viewer, after, last);
    while (frames.bytes < bytes && next_frame(&cursor)) {
        frames.texts = memory_resized(frames.texts, (size_t)(frames.count + 1) * sizeof *frames.texts);
        frames.texts[frames.count++] = text_copy(sql_text(cursor.rows, FRAME));
        frames.bytes += (size_t)sqlite3_column_bytes(cursor.rows, FRAME);
    }
    sqlite3_reset(cursor.rows);
    if (frames.count == 0 && after < last) {
        sql_find_damage(store, "some of its frames are missing");
    }
    return frames;
}

void frames_free(Frames *frames) {
    for (int i = 0; i < frames->count; i++) {
        free(frames->texts[i]);
    }
    free(frames->texts);
    *frames = (Frames){0};
}

void store_print_frames(Store *store, const Listing *listing, Seat viewer, FILE *out) {
    FrameCursor cursor = open_cursor(store, listing, viewer, 0, INT32_MAX);
    fputs("[", out);
    for (const char *separator = "\n"; next_frame(&cursor); separator = ",\n") {
        fputs(separator, out);
        fputs(sql_text(cursor.rows, FRAME), out);
    }
    fputs("]", out);
}

// It checks nothing: a record has printed the same steps and frames already.
void store_print_frame_revisions(Store *store, const Listing *listing, Seat viewer, FILE *out) {
    sqlite3_stmt *rows =
        sql_query_history(store, listing,
                          "SELECT revision FROM steps JOIN frames ON frames.number = steps.number * 32"
                          " + ?2 WHERE game = ?1 ORDER BY revision",
                          VALUES(INTEGER(listing->number), INTEGER(viewer)));
    sql_print_list(store, rows, out);
}

void frames_erase(Store *store, int64_t game) {
    sql_run(store,
            "DELETE FROM frames WHERE number IN (SELECT frames.number FROM steps JOIN frames"
            " ON frames.number BETWEEN steps.number * 32 AND steps.number * 32 + 31 WHERE game = ?)",
            VALUES(INTEGER(game)));
}
