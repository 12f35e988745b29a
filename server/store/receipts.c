// What each command was first answered, so that a retry is answered alike.
#include "server/store/checksums.h"
#include "server/store/sql.h"

static EarlierAnswer refused_before(Store *store, const Listing *listing, const Receipt *receipt) {
    EarlierAnswer earlier = {EARLIER_NONE, "", ""};
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT code, message FROM refusals WHERE game = ? AND role = ? AND command_id = ? AND body_hash = ?",
        VALUES(INTEGER(listing->number), TEXT(listing_role(listing, receipt->seat)), TEXT(receipt->id),
               DIGEST(&receipt->body_hash)));
    while (sql_row(store, rows)) {
        earlier.kind = EARLIER_REFUSED;
        text_format(earlier.code, sizeof earlier.code, "%s", sql_text(rows, 0));
        text_format(earlier.message, sizeof earlier.message, "%s", sql_text(rows, 1));
    }
    return earlier;
}

EarlierAnswer store_earlier_answer(Store *store, const Listing *listing, const Receipt *receipt) {
    EarlierAnswer earlier = refused_before(store, listing, receipt);
    if (earlier.kind == EARLIER_REFUSED) {
        checksums_check_game(store, listing->number);
        return earlier;
    }
    sqlite3_stmt *rows =
        sql_query_history(store, listing,
                          "SELECT command_id = ?3 AND body_hash = ?4," STEP_IS_WHOLE
                          " FROM steps WHERE game = ?1 AND receipt = checksum(?3) AND seat = ?2",
                          VALUES(INTEGER(listing->number), INTEGER(receipt->seat), TEXT(receipt->id),
                                 DIGEST(&receipt->body_hash)));
    while (sql_row(store, rows)) {
        earlier.kind = sqlite3_column_int(rows, 0) ? EARLIER_ACCEPTED : EARLIER_OTHER_BODY;
        if (!sqlite3_column_int(rows, 1)) {
            sql_find_damage(store, "one of its moves has changed on the disk");
        }
    }
    return earlier;
}

void store_keep_refusal(Store *store, const Listing *listing, const Receipt *receipt,
                        const Refusal *refusal) {
    const char *role = listing_role(listing, receipt->seat);
    sql_run(
        store,
        "INSERT INTO refusals (game, role, command_id, body_hash, code, message) VALUES (?, ?, ?, ?, ?, ?)",
        VALUES(INTEGER(listing->number), TEXT(role), TEXT(receipt->id), DIGEST(&receipt->body_hash),
               TEXT(refusal->code), TEXT(refusal->message)));
    sql_run(
        store,
        "DELETE FROM refusals WHERE number IN"
        " (SELECT number FROM refusals WHERE game = ? AND role = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
        VALUES(INTEGER(listing->number), TEXT(role), INTEGER(REFUSALS_KEPT)));
}
