#include "server/store/webhooks.h"

#include "server/store/checksums.h"
#include "server/store/sql.h"

Webhook store_webhook(Store *store, const Listing *listing, Seat seat) {
    Webhook webhook = {0};
    sqlite3_stmt *rows =
        sql_query(store, "SELECT address, kind, site FROM channels WHERE game = ? AND role = ?",
                  VALUES(INTEGER(listing->number), TEXT(listing_role(listing, seat))));
    while (sql_row(store, rows)) {
        text_format(webhook.url, sizeof webhook.url, "%s", sql_text(rows, 0));
        text_format(webhook.style, sizeof webhook.style, "%s", sql_text(rows, 1));
        webhook.site = phrase("%s", sql_text(rows, 2));
    }
    return webhook;
}

void store_set_webhook(Store *store, const Listing *listing, Seat seat, const Webhook *webhook) {
    const char *role = listing_role(listing, seat);
    sql_run(store, "DELETE FROM channels WHERE game = ? AND role = ?",
            VALUES(INTEGER(listing->number), TEXT(role)));
    if (webhook->url[0] != '\0') {
        sql_run(store,
                "INSERT INTO channels (number, game, role, address, kind, site)"
                " VALUES (" RANDOM_NUMBER ", ?, ?, ?, ?, ?)",
                VALUES(INTEGER(listing->number), TEXT(role), TEXT(webhook->url), TEXT(webhook->style),
                       TEXT(webhook->site.text)));
    }
}

void store_inherit_webhook(Store *store, const Listing *rematch, Seat seat, const char *earlier_role) {
    if (!checksums_match(store, rematch->rematch_of)) {
        return;
    }
    sql_run(store,
            "REPLACE INTO channels (number, game, role, address, kind, site)"
            " SELECT " RANDOM_NUMBER ", ?, ?, address, kind, site FROM channels WHERE game = ? AND role = ?",
            VALUES(INTEGER(rematch->number), TEXT(listing_role(rematch, seat)), INTEGER(rematch->rematch_of),
                   TEXT(earlier_role)));
}
