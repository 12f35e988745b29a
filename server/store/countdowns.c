// The uptime, and each game's timer.
#include "server/store/countdowns.h"

#include "server/store/sql.h"

#include <uv.h>

enum {
    MS_PER_SECOND = 1000,
    NS_PER_MS = 1000000,
    FIRST_RETRY_MS = 1000,
    REMINDER_SHARE = 4,
    DELAY_SHARE = 20, // of the time left: a delay of that much is worth telling of, within these bounds
    DELAY_LEAST_MS = MS_PER_SECOND,
    DELAY_ALWAYS_MS = 60 * MS_PER_SECOND,
    LONGEST_NOTICE_MS = 24 * 60 * 60 * MS_PER_SECOND,
};

// It stands still while the machine sleeps, and nobody can set it.
static int64_t monotonic_ms(void) {
    return (int64_t)(uv_hrtime() / NS_PER_MS);
}

Uptime store_uptime(const Store *store) {
    return monotonic_ms() - store->origin;
}

void store_turn_back_uptime(Store *store, Uptime earlier) {
    store->origin = monotonic_ms() - earlier;
}

int64_t store_downtime(const Store *store) {
    uv_timeval64_t now;
    uv_gettimeofday(&now);
    return now.tv_sec * MS_PER_SECOND + now.tv_usec / MS_PER_SECOND - store_uptime(store);
}

void uptime_resume(Store *store) {
    store_turn_back_uptime(store, sql_integer(store, "SELECT uptime FROM server", NULL));
    store->counting = !sql_failed(store);
}

void uptime_save(Store *store) {
    if (store->counting) {
        sql_run(store, "UPDATE server SET uptime = ?", VALUES(INTEGER(store_uptime(store))));
    }
}

int64_t countdown_left(Countdown countdown, Uptime now) {
    int64_t left = countdown.state == COUNTDOWN_RUNNING ? countdown.ms - now : countdown.ms;
    return left > 0 ? left : 0;
}

Countdown store_countdown(Store *store, const Listing *listing) {
    Countdown countdown = {.state = COUNTDOWN_STOPPED};
    sqlite3_stmt *rows = sql_query(store, "SELECT paused, ms, hidden FROM countdowns WHERE game = ?",
                                   VALUES(INTEGER(listing->number)));
    while (sql_row(store, rows)) {
        countdown.state = sqlite3_column_int(rows, 0) ? COUNTDOWN_PAUSED : COUNTDOWN_RUNNING;
        countdown.ms = sqlite3_column_int64(rows, 1);
        countdown.hidden = sqlite3_column_int(rows, 2);
    }
    return countdown;
}

static Countdown countdown_after(Countdown before, ClockOrder order, Uptime now) {
    bool afresh = order.change == CLOCK_RESTART || before.state == COUNTDOWN_STOPPED;
    bool winds = order.change == CLOCK_RESTART || order.change == CLOCK_EXTEND;
    bool paused = winds ? order.paused : order.change == CLOCK_PAUSE;
    int64_t given = afresh || winds ? (int64_t)order.seconds * MS_PER_SECOND : 0;
    int64_t left = given + (afresh ? 0 : countdown_left(before, now));
    return paused ? (Countdown){COUNTDOWN_PAUSED, left, order.hidden}
                  : (Countdown){COUNTDOWN_RUNNING, now + left, order.hidden};
}

// When a quarter of the time is left, and at most a day ahead.
static void set_reminder(Store *store, const Listing *listing) {
    sql_run(store, "UPDATE countdowns SET remind = ms - min((ms - ?) / ?, ?) WHERE game = ? AND NOT paused",
            VALUES(INTEGER(store_uptime(store)), INTEGER(REMINDER_SHARE), INTEGER(LONGEST_NOTICE_MS),
                   INTEGER(listing->number)));
}

Countdown countdown_apply(Store *store, const Listing *listing, const Step *step) {
    ClockOrder order = step->clock;
    if (order.change == CLOCK_STOP) {
        sql_run(store, "DELETE FROM countdowns WHERE game = ?", VALUES(INTEGER(listing->number)));
    }
    if (order.change == CLOCK_STOP || order.change == CLOCK_KEEP) {
        return (Countdown){.state = COUNTDOWN_STOPPED};
    }
    Countdown after = countdown_after(store_countdown(store, listing), order, store_uptime(store));
    sql_run(store,
            "REPLACE INTO countdowns (game, paused, ms, hidden, due, date)"
            " VALUES (?1, ?2, ?3, ?4, iif(?2, NULL, ?3), iif(?2, NULL, ?3 + ?5))",
            VALUES(INTEGER(listing->number), INTEGER(after.state == COUNTDOWN_PAUSED), INTEGER(after.ms),
                   INTEGER(after.hidden), INTEGER(store_downtime(store))));
    if (step->reminds) {
        set_reminder(store, listing);
    }
    return after;
}

GameId *store_take_overdue(Store *store, int *count) {
    sqlite3_stmt *rows = sql_query(store,
                                   "UPDATE countdowns SET due = ?1 + max(?2, ?1 - ms) WHERE due <= ?1"
                                   " RETURNING (SELECT id FROM games WHERE number = game)",
                                   VALUES(INTEGER(store_uptime(store)), INTEGER(FIRST_RETRY_MS)));
    return sql_game_ids(store, rows, count);
}

Uptime store_next_overdue(Store *store) {
    return sql_integer(store, "SELECT ifnull(min(due), ?) FROM countdowns", VALUES(INTEGER(NEVER)));
}

int store_take_delays(Store *store, Delay delays[DELAYS_AT_ONCE]) {
    int64_t games[DELAYS_AT_ONCE];
    int64_t downtime = store_downtime(store);
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT game, id, ms + ?1 - date FROM countdowns JOIN games ON number = game"
                  " WHERE ms + ?1 - date >= min(max((ms - ?2) / ?3, ?4), ?5) LIMIT ?6",
                  VALUES(INTEGER(downtime), INTEGER(store_uptime(store)), INTEGER(DELAY_SHARE),
                         INTEGER(DELAY_LEAST_MS), INTEGER(DELAY_ALWAYS_MS), INTEGER(DELAYS_AT_ONCE)));
    int count = 0;
    for (; sql_row(store, rows); count++) {
        games[count] = sqlite3_column_int64(rows, 0);
        text_format(delays[count].game.text, GAME_ID_SIZE, "%s", sql_text(rows, 1));
        delays[count].ms = sqlite3_column_int64(rows, 2);
    }
    for (int i = 0; i < count; i++) {
        sql_run(store, "UPDATE countdowns SET date = ms + ? WHERE game = ?",
                VALUES(INTEGER(downtime), INTEGER(games[i])));
    }
    return count;
}
