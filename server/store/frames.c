// What each viewer was sent, and how the game stands for him.
//
// A frame's number is its step's times 32, plus its viewer's. So frames are only ever appended, and need no
// index: one would cost a page of the disk for every frame.
#include "server/store/sql.h"

#include <assert.h>
#include <stdlib.h>

static_assert(UMPIRE == 16 && SPECTATORS == 17, "Stored frames are numbered by these.");

// Takes the game, the viewer, and a revision that all the wanted frames come after.
#define OF_VIEWER                                                                                            \
    " FROM frames WHERE number IN"                                                                           \
    " (SELECT number * 32 + ?2 FROM steps WHERE game = ?1 ORDER BY number LIMIT -1 OFFSET ?3)"

void frame_keep(Store *store, const Listing *listing, int64_t step, Seat viewer, const Frame *frame) {
    sql_run(store, "INSERT INTO frames (number, seq, headline, frame) VALUES (? * 32 + ?, ?, ?, ?)",
            VALUES(INTEGER(step), INTEGER(viewer), INTEGER(frame->seq), TEXT(frame->headline),
                   TEXT(frame->text)));
    if (frame->summary != NULL) {
        sql_run(store, "REPLACE INTO summaries (game, role, summary) VALUES (?, ?, ?)",
                VALUES(INTEGER(listing->number), TEXT(listing_role(listing, viewer)), TEXT(frame->summary)));
    }
}

char *store_summary(Store *store, const Listing *listing, Seat viewer) {
    sqlite3_stmt *row = sql_query(
        store,
        "SELECT json_set(summary, '$.your_turn', json(iif(asked >> ?2 & 1, 'true', 'false')), '$.text',"
        " ifnull((SELECT headline" OF_VIEWER " ORDER BY number DESC LIMIT 1), summary ->> 'text'))"
        " FROM summaries JOIN states USING (game) WHERE game = ?1 AND role = ?4",
        VALUES(INTEGER(listing->number), INTEGER(viewer), INTEGER(0), TEXT(listing_role(listing, viewer))));
    if (!sql_row(store, row)) {
        sql_find_damage(store, "part of it is missing");
        return text_copy("");
    }
    char *summary = text_copy(sql_text(row, 0));
    sqlite3_reset(row);
    return summary;
}

// No frame's `seq` is above its step's revision.
static sqlite3_stmt *query_frames(Store *store, const Listing *listing, Seat viewer, int after, int last) {
    return sql_query(store, "SELECT frame" OF_VIEWER " AND seq > ?3 AND seq <= ?4 ORDER BY number",
                     VALUES(INTEGER(listing->number), INTEGER(viewer), INTEGER(after), INTEGER(last)));
}

Frames store_frames(Store *store, const Listing *listing, Seat viewer, int after, int last, size_t bytes) {
    Frames frames = {0};
    sqlite3_stmt *rows = query_frames(store, listing, viewer, after, last);
    while (frames.bytes < bytes && sql_row(store, rows)) {
        frames.texts = memory_resized(frames.texts, (size_t)(frames.count + 1) * sizeof *frames.texts);
        frames.texts[frames.count++] = text_copy(sql_text(rows, 0));
        frames.bytes += (size_t)sqlite3_column_bytes(rows, 0);
    }
    sqlite3_reset(rows);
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
    sql_print_list(store, query_frames(store, listing, viewer, 0, INT32_MAX), out);
}

void store_print_frame_revisions(Store *store, const Listing *listing, Seat viewer, FILE *out) {
    sqlite3_stmt *rows =
        sql_query(store,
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
