// The uptime, and each game's timer.
#include "server/store/countdowns.h"

#include "server/store/sql.h"

#include <stdlib.h>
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

static int64_t at_least_zero(int64_t ms) {
    return ms > 0 ? ms : 0;
}

// Below 0 if it is overdue.
static int64_t time_to_go(const Countdown *countdown, Uptime now) {
    return countdown->state == COUNTDOWN_RUNNING ? countdown->ms - now : countdown->ms;
}

int64_t countdown_left(const Countdown *countdown, Uptime now) {
    return at_least_zero(time_to_go(countdown, now));
}

int64_t countdown_seat_left(const Countdown *countdown, Seat seat, Uptime now) {
    bool runs = seats_hold(countdown->seats.running, seat);
    return at_least_zero(countdown->seats.ms[seat] + (runs ? time_to_go(countdown, now) : 0));
}

Seats countdown_late(const Countdown *countdown, Uptime now) {
    if (countdown->state != COUNTDOWN_RUNNING || countdown_left(countdown, now) > 0) {
        return 0;
    }
    Seats late = countdown->seats.running != 0 ? 0 : EVERY_SEAT;
    FOR_SEATS_IN (seat, countdown->seats.running) {
        late |= countdown_seat_left(countdown, seat, now) == 0 ? seats_only(seat) : 0;
    }
    return late;
}

// As [running, held, [ms, ...]]. NULL if no seat has time of its own. The caller frees it.
static char *write_seats(const SeatTimers *seats) {
    Seats timed = seats->running | seats->held;
    if (timed == 0) {
        return NULL;
    }
    json_t *times = json_array();
    FOR_SEATS_IN (seat, timed) {
        json_array_append_new(times, json_integer(seats->ms[seat]));
    }
    json_t *written = json_pack("[i i o]", (int)seats->running, (int)seats->held, times);
    char *text = json_dumps(written, JSON_COMPACT);
    json_decref(written);
    return text;
}

static SeatTimers read_seats(const char *text) {
    json_t *written = text[0] != '\0' ? json_loads(text, 0, NULL) : NULL;
    SeatTimers seats = {.running = (Seats)json_integer_value(json_array_get(written, 0)) & EVERY_SEAT,
                        .held = (Seats)json_integer_value(json_array_get(written, 1)) & EVERY_SEAT};
    size_t index = 0;
    FOR_SEATS_IN (seat, seats.running | seats.held) {
        seats.ms[seat] = json_integer_value(json_array_get(json_array_get(written, 2), index++));
    }
    json_decref(written);
    return seats;
}

Countdown store_countdown(Store *store, const Listing *listing) {
    Countdown countdown = {.state = COUNTDOWN_STOPPED};
    sqlite3_stmt *rows = sql_query(store, "SELECT paused, ms, hidden, seats FROM countdowns WHERE game = ?",
                                   VALUES(INTEGER(listing->number)));
    while (sql_row(store, rows)) {
        countdown.state = sqlite3_column_int(rows, 0) ? COUNTDOWN_PAUSED : COUNTDOWN_RUNNING;
        countdown.ms = sqlite3_column_int64(rows, 1);
        countdown.hidden = sqlite3_column_int(rows, 2);
        countdown.seats = read_seats(sql_text(rows, 3));
    }
    return countdown;
}

// Returns what the first to run out has left, or the whole allowance if none is running.
static int64_t wind_seats(const Countdown *before, ClockOrder order, Uptime now, SeatTimers *seats) {
    int64_t allowance = (int64_t)order.seconds * MS_PER_SECOND;
    Seats kept = order.kept & (before->seats.running | before->seats.held);
    *seats = (SeatTimers){.running = order.running, .held = kept & ~order.running};
    int64_t least = allowance;
    FOR_SEATS_IN (seat, seats->running | seats->held) {
        seats->ms[seat] = seats_hold(kept, seat) ? countdown_seat_left(before, seat, now) : allowance;
        least = seats_hold(seats->running, seat) && seats->ms[seat] < least ? seats->ms[seat] : least;
    }
    FOR_SEATS_IN (seat, seats->running) {
        seats->ms[seat] -= least;
    }
    return least;
}

static Countdown countdown_after(Countdown before, ClockOrder order, Uptime now) {
    Countdown after = {.hidden = order.hidden, .seats = before.seats};
    int64_t extension = order.change == CLOCK_EXTEND ? (int64_t)order.seconds * MS_PER_SECOND : 0;
    int64_t left = order.change == CLOCK_RESTART || before.state == COUNTDOWN_STOPPED
                       ? wind_seats(&before, order, now, &after.seats)
                       : countdown_left(&before, now) + extension;
    bool winds = order.change == CLOCK_RESTART || order.change == CLOCK_EXTEND;
    bool paused = winds ? order.paused : order.change == CLOCK_PAUSE;
    after.state = paused ? COUNTDOWN_PAUSED : COUNTDOWN_RUNNING;
    after.ms = paused ? left : now + left;
    return after;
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
    char *seats = write_seats(&after.seats);
    sql_run(store,
            "REPLACE INTO countdowns (game, paused, ms, hidden, due, date, seats)"
            " VALUES (?1, ?2, ?3, ?4, iif(?2, NULL, ?3), iif(?2, NULL, ?3 + ?5), ?6)",
            VALUES(INTEGER(listing->number), INTEGER(after.state == COUNTDOWN_PAUSED), INTEGER(after.ms),
                   INTEGER(after.hidden), INTEGER(store_downtime(store)), TEXT(seats)));
    free(seats);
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
