#include "server/store/mail.h"

#include "server/store/sql.h"

enum { HOUR = 60 * 60, DAY = 24 * HOUR, MEMBERS_RECOVERED_MAX = 5 };

static const struct {
    int most;
    int seconds;
    const char *period;
} LIMITS[] = {
    [ALERT_TEST] = {5, HOUR, "an hour"},
    [ALERT_CONFIRMATION] = {3, 7 * DAY, "a week"},
    [ALERT_RECOVERY] = {3, DAY, "a day"},
};

Channel store_member_mail(Store *store, int64_t member) {
    return store_channel(store,
                         sql_integer(store, "SELECT number FROM channels WHERE member = ? AND kind = 'mail'",
                                     VALUES(INTEGER(member))));
}

// A hash stands for the address, since the count outlasts a member's deletion.
bool store_count_mail(Store *store, const char *inbox, AlertCause cause, Refusal *refusal) {
    Digest address = digest_of(inbox, strlen(inbox));
    uint8_t counted[] = {[DIGEST_SIZE] = (uint8_t)cause};
    memcpy(counted, address.bytes, DIGEST_SIZE);
    Digest tally = digest_keyed(store_server_key(store), counted, sizeof counted);
    sql_run(store, "DELETE FROM mailings WHERE expires <= unixepoch()", NULL);
    if (sql_integer(store, "SELECT count(*) FROM mailings WHERE tally = ?", VALUES(DIGEST(&tally))) >=
        LIMITS[cause].most) {
        return refuse(
            refusal, "too_many",
            "An address can be sent only %d such e-mails in %s. Look in its spam folder, or try later.",
            LIMITS[cause].most, LIMITS[cause].period);
    }
    sql_run(store, "INSERT INTO mailings (tally, expires) VALUES (?, unixepoch() + ?)",
            VALUES(DIGEST(&tally), INTEGER(LIMITS[cause].seconds)));
    return true;
}

void store_ask_confirmation(Store *store, const Channel *mail) {
    sql_run(store, "UPDATE channels SET confirm_by = unixepoch() + ? WHERE number = ?",
            VALUES(INTEGER((int64_t)CONFIRMATION_DAYS * DAY), INTEGER(mail->number)));
    store_queue_message(store, mail->number, ALERT_CONFIRMATION);
}

bool store_confirm_mail(Store *store, const Channel *mail) {
    bool asked = sql_integer(store, "SELECT confirm_by > unixepoch() FROM channels WHERE number = ?",
                             VALUES(INTEGER(mail->number)));
    if (asked) {
        store_set_mail_state(store, mail, CHANNEL_ON);
    }
    return asked || mail->state == CHANNEL_ON || mail->state == CHANNEL_PAUSED;
}

void store_set_mail_state(Store *store, const Channel *mail, ChannelState state) {
    sql_run(store, "UPDATE channels SET state = ?, confirm_by = NULL WHERE number = ?",
            VALUES(INTEGER(state), INTEGER(mail->number)));
}

void store_queue_recovery(Store *store, const char *address) {
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT number FROM channels WHERE address = ? COLLATE NOCASE AND kind = 'mail'"
                  " AND state <> ? AND NOT (" CHANNEL_IS_DOUBTFUL
                  "  AND EXISTS (SELECT * FROM devices WHERE member = channels.member))"
                  " ORDER BY tried DESC LIMIT ?",
                  VALUES(TEXT(address), INTEGER(CHANNEL_UNCONFIRMED), INTEGER(MEMBERS_RECOVERED_MAX)));
    while (sql_row(store, rows)) {
        store_queue_message(store, sqlite3_column_int64(rows, 0), ALERT_RECOVERY);
    }
}
