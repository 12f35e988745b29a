#include "server/store/stages.h"

#include "server/store/checksums.h"
#include "server/store/sql.h"

// Finding those that are too old takes a walk through the rest, so it is seldom done, and readers skip them.
enum { TRIMMED_EVERY = 64 };

void stage_keep(Store *store, const Listing *listing, const Step *step) {
    if (step->stage != NULL && !step->over) {
        sql_run(store, "INSERT INTO stages (game, revision, caption) VALUES (?, ?, ?)",
                VALUES(INTEGER(listing->number), INTEGER(step->revision), TEXT(step->stage)));
    }
    if (listing->seating.umpired && (step->over || step->revision % TRIMMED_EVERY == 0)) {
        sql_run(store,
                "DELETE FROM stages WHERE rowid IN"
                " (SELECT rowid FROM stages WHERE game = ? ORDER BY revision DESC LIMIT -1 OFFSET ?)",
                VALUES(INTEGER(listing->number), INTEGER(step->over ? 0 : STAGES_KEPT)));
    }
}

char *store_stage(Store *store, const Listing *listing, int revision) {
    steps_check(store, listing);
    bool listed =
        sql_integer(
            store,
            "SELECT ?3 IN (SELECT revision FROM stages WHERE game = ?1 ORDER BY revision DESC LIMIT ?2)",
            VALUES(INTEGER(listing->number), INTEGER(STAGES_KEPT), INTEGER(revision))) != 0;
    return listed ? state_at(store, listing, revision) : NULL;
}

json_t *store_stages(Store *store, const Listing *listing) {
    checksums_check_game(store, listing->number);
    json_t *stages = json_array();
    sqlite3_stmt *rows =
        sql_query(store, "SELECT revision, caption FROM stages WHERE game = ? ORDER BY revision DESC LIMIT ?",
                  VALUES(INTEGER(listing->number), INTEGER(STAGES_KEPT)));
    while (sql_row(store, rows)) {
        json_array_append_new(
            stages, json_pack("{si ss}", "revision", sqlite3_column_int(rows, 0), "text", sql_text(rows, 1)));
    }
    return stages;
}
