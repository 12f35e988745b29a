#include "server/store/alerts.h"

#include "server/store/checksums.h"
#include "server/store/sql.h"

// The channels that hear of the seat ?2 in the game ?1, and the game whose seats they go by. Where a seat's
// webhook is its member's too, it is called once.
#define LISTENERS                                                                                            \
    " FROM seats AS asked LEFT JOIN battles USING (game)"                                                    \
    " CROSS JOIN seats AS holder ON holder.game = ifnull(campaign, asked.game)"                              \
    " AND iif(campaign, asked.bearers >> holder.place & 1 AND NOT asked.computer,"                           \
    " holder.place = asked.place)"                                                                           \
    " CROSS JOIN channels ON channels.member = holder.member"                                                \
    " OR channels.game = holder.game AND channels.role = holder.role"                                        \
    " WHERE asked.game = ?1 AND asked.role = ?2 AND channels.state = 0 AND (channels.member NOT NULL"        \
    " OR NOT EXISTS (SELECT * FROM channels AS own WHERE own.member = holder.member"                         \
    " AND own.address = channels.address))"

static void raise_on_channel(Store *store, int64_t channel, int64_t game, const char *role,
                             AlertCause cause) {
    sql_run(store,
            "INSERT INTO alerts (number, channel, game, role, cause, due) VALUES (" RANDOM_NUMBER
            ", ?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET cause = ?4, tries = 0, due = iif(?4 = ?6, ?5, max(?5, earliest))"
            " WHERE ?4 <> ?7 OR due IS NULL",
            VALUES(INTEGER(channel), INTEGER(game), TEXT(role), INTEGER(cause), INTEGER(store_uptime(store)),
                   INTEGER(ALERT_DEADLINE), INTEGER(ALERT_JOINED)));
}

// With no channel, nothing is written.
static bool raise_for_seat(Store *store, int64_t game, const char *role, AlertCause cause) {
    sqlite3_stmt *rows =
        sql_query(store, "SELECT channels.number" LISTENERS, VALUES(INTEGER(game), TEXT(role)));
    bool raised = false;
    while (sql_row(store, rows)) {
        raise_on_channel(store, sqlite3_column_int64(rows, 0), game, role, cause);
        raised = true;
    }
    return raised;
}

bool store_raise_alert(Store *store, const Listing *listing, Seat seat, AlertCause cause) {
    return raise_for_seat(store, listing->number, listing_role(listing, seat), cause);
}

bool alerts_apply(Store *store, const Listing *listing, const Step *step, Seat seat) {
    const Frame *frame = &step->frames[seat];
    bool called = frame->has_note || (frame->asked && (!frame->was_asked || step->calls_again));
    return called && store_raise_alert(store, listing, seat, frame->has_note ? ALERT_NOTE : ALERT_MOVE);
}

// What the seat ?2 in the game ?1 is owed, but for a reminder, whose cause is ?3.
#define OWED_UNTIL_SEEN " WHERE game = ?1 AND role = ?2 AND cause <> ?3 AND due IS NOT NULL"

// With no tries, one that is being sent is not made due again by store_finish_alert.
void alerts_drop(Store *store, const Listing *listing, Seat seat) {
    sql_run(store, "UPDATE alerts SET due = NULL, tries = 0" OWED_UNTIL_SEEN,
            VALUES(INTEGER(listing->number), TEXT(listing_role(listing, seat)), INTEGER(ALERT_DEADLINE)));
}

bool store_owes_alerts(Store *store, const Listing *listing, Seat seat) {
    return sql_integer(store, "SELECT count(*) FROM alerts" OWED_UNTIL_SEEN,
                       VALUES(INTEGER(listing->number), TEXT(listing_role(listing, seat)),
                              INTEGER(ALERT_DEADLINE))) != 0;
}

void store_drop_seen_alerts(Store *store, const Listing *listing, Seat seat, int seq) {
    if (seq >= frames_last_seq(store, listing, seat)) {
        alerts_drop(store, listing, seat);
    }
}

void store_queue_message(Store *store, int64_t channel, AlertCause cause) {
    sql_run(store,
            "INSERT INTO alerts (number, channel, member, cause, due) SELECT " RANDOM_NUMBER
            ", number, member, ?2, ?3"
            " FROM channels WHERE number = ?1 ON CONFLICT DO UPDATE SET tries = 0, due = max(?3, earliest)",
            VALUES(INTEGER(channel), INTEGER(cause), INTEGER(store_uptime(store))));
}

// Of a row of `summaries`. A commander who waits on a battle has no prompt, but still owes orders.
#define IS_LATE "iif(json_valid(summary), summary ->> 'late', FALSE)"

static void raise_reminders(Store *store, Uptime now) {
    sqlite3_stmt *late = sql_query(store,
                                   "SELECT game, role FROM countdowns JOIN summaries USING (game)"
                                   " WHERE remind <= ? AND role <> 'umpire' AND " IS_LATE,
                                   VALUES(INTEGER(now)));
    while (sql_row(store, late)) {
        raise_for_seat(store, sqlite3_column_int64(late, 0), sql_text(late, 1), ALERT_DEADLINE);
    }
    sql_run(store, "UPDATE countdowns SET remind = NULL WHERE remind <= ?", VALUES(INTEGER(now)));
}

static bool still_holds(Store *store, int64_t game, const char *role, AlertCause cause) {
    if (cause != ALERT_MOVE && cause != ALERT_DEADLINE) {
        return true;
    }
    return sql_integer(store,
                       cause == ALERT_MOVE ? "SELECT count(*) FROM asked_seats WHERE game = ? AND role = ?"
                                           : "SELECT " IS_LATE " FROM summaries WHERE game = ? AND role = ?",
                       VALUES(INTEGER(game), TEXT(role))) != 0;
}

// A damaged game's alert could go to a stranger.
static bool is_owed_for_seat(Store *store, const Alert *alert, int64_t game, const char *role) {
    int64_t home = sql_integer(store, "SELECT holder.game" LISTENERS " AND channels.number = ?3",
                               VALUES(INTEGER(game), TEXT(role), INTEGER(alert->channel.number)));
    return home != 0 && still_holds(store, game, role, alert->cause) && checksums_match(store, game) &&
           (home == game || checksums_match(store, home));
}

static bool is_owed_to_member(const Alert *alert, int64_t member) {
    ChannelState state = alert->channel.state;
    bool wanted = alert->cause == ALERT_CONFIRMATION
                      ? state == CHANNEL_UNCONFIRMED || state == CHANNEL_STOPPED
                  : alert->cause == ALERT_RECOVERY ? state != CHANNEL_UNCONFIRMED
                                                   : state == CHANNEL_ON;
    return wanted && member == alert->channel.member;
}

// False if none is due.
static bool read_first_due(Store *store, Uptime now, Alert *alert, bool *is_owed) {
    enum { NUMBER, CHANNEL, CAUSE, TRIES, MEMBER, GAME, ROLE, ID, PLACE, LEFT };
    sqlite3_stmt *row =
        sql_query(store,
                  "SELECT number, channel, cause, tries + 1, member, game, role,"
                  " (SELECT id FROM games WHERE games.number = alerts.game),"
                  " (SELECT place FROM seats WHERE (game, role) = (alerts.game, alerts.role)),"
                  " (SELECT iif(paused, ms, ms - ?1) FROM countdowns WHERE game = alerts.game)"
                  " FROM alerts WHERE due <= ?1 AND NOT sending ORDER BY due LIMIT 1",
                  VALUES(INTEGER(now)));
    if (!sql_row(store, row)) {
        return false;
    }
    *alert = (Alert){.number = sqlite3_column_int64(row, NUMBER),
                     .channel = store_channel(store, sqlite3_column_int64(row, CHANNEL)),
                     .cause = sqlite3_column_int(row, CAUSE),
                     .tries = sqlite3_column_int(row, TRIES),
                     .seat = sqlite3_column_int(row, PLACE),
                     .left_ms = sqlite3_column_int64(row, LEFT)};
    text_format(alert->game.text, GAME_ID_SIZE, "%s", sql_text(row, ID));
    int64_t member = sqlite3_column_int64(row, MEMBER);
    *is_owed =
        !alert->channel.damaged &&
        (member != 0 ? is_owed_to_member(alert, member)
                     : is_owed_for_seat(store, alert, sqlite3_column_int64(row, GAME), sql_text(row, ROLE)));
    sqlite3_reset(row);
    return true;
}

int store_take_alerts(Store *store, Alert *alerts, int most) {
    raise_reminders(store, store_uptime(store));
    Uptime now = store_uptime(store); // read again, as those are due from when each was raised
    int count = 0;
    bool is_owed = false;
    // If a row is not where the index says, it would be found for ever.
    for (bool changed = true;
         changed && count < most && read_first_due(store, now, &alerts[count], &is_owed);) {
        sql_run(store,
                is_owed ? "UPDATE alerts SET sending = TRUE, tries = tries + 1 WHERE number = ?"
                        : "UPDATE alerts SET due = NULL WHERE number = ?",
                VALUES(INTEGER(alerts[count].number)));
        changed = sqlite3_changes(store->database) > 0;
        count += is_owed;
    }
    sql_run(store, "DELETE FROM alerts WHERE due IS NULL AND earliest <= ?", VALUES(INTEGER(now)));
    return count;
}

// One that was raised meanwhile has had no try.
void store_finish_alert(Store *store, const Alert *alert, AlertOutcome outcome) {
    sql_run(store,
            "UPDATE alerts SET sending = FALSE, earliest = max(earliest, ?1),"
            " due = CASE WHEN tries > 0 THEN nullif(?2, ?3) WHEN cause = ?4 THEN due ELSE max(due, ?1) END"
            " WHERE number = ?5",
            VALUES(INTEGER(outcome.earliest), INTEGER(outcome.again), INTEGER(NEVER), INTEGER(ALERT_DEADLINE),
                   INTEGER(alert->number)));
}

void store_requeue_alerts(Store *store) {
    sql_run(store,
            "UPDATE alerts INDEXED BY alerts_due SET sending = FALSE WHERE due IS NOT NULL AND sending",
            NULL);
}

Uptime store_next_alert(Store *store) {
    return sql_integer(
        store,
        "SELECT min((SELECT ifnull(min(due), ?1) FROM alerts WHERE due IS NOT NULL AND NOT sending),"
        " (SELECT ifnull(min(remind), ?1) FROM countdowns WHERE remind IS NOT NULL))",
        VALUES(INTEGER(NEVER)));
}
