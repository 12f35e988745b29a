#include "server/hall/watchman.h"

#include "server/hall/alert.h"
#include "server/hall/signals.h"
#include "server/hall/time_out.h"
#include "server/net/courier.h"

#include <stdlib.h>

// Each round saves the uptime, and so shows that orders could be taken. A crash, a failed round or a late one
// gives the players back whatever has passed since the last. So the nearer a deadline is, the oftener he goes
// round.
enum {
    ROUNDS_TO_A_DEADLINE = 60,
    SHORTEST_REST_MS = 1000,
    LONGEST_REST_MS = 60 * 1000,
    REST_AFTER_FAILURE_MS = 3000,
    LATE_MS = 1000,
};

// What the clerk is asked, and finds, in one round.
typedef struct {
    Uptime sound;  // the last time at which orders could be taken
    Uptime latest; // if the round begins after this, they could not be since
    bool turned_back;
    Uptime began;
    int64_t downtime;       // for which all delays have been told
    int64_t found_downtime; // the same, once this round has told its own
    Delay delays[DELAYS_AT_ONCE];
    int delay_count;
    int couriers_free;
    bool all_home; // no alert is being sent
    GameId *overdue;
    int overdue_count;
    Alert alerts[COURIERS_MAX];
    int alert_count;
    Uptime next;
} Round;

struct Watchman {
    Hall *hall;
    uv_timer_t alarm;
    Uptime wake;
    Uptime sound; // these two as in a round
    int64_t downtime;
    bool failing; // the last round could not be saved
    Round *round; // NULL while he rests
};

// Every running timer is searched, so only when the downtime has changed.
static void excuse_stall(Store *store, Round *round) {
    if (store_uptime(store) > round->latest) {
        store_turn_back_uptime(store, round->sound);
        round->turned_back = true;
    }
    round->began = store_uptime(store);
    round->found_downtime = store_downtime(store);
    bool moved = llabs(round->found_downtime - round->downtime) >= LATE_MS;
    round->delay_count = moved ? store_take_delays(store, round->delays) : 0;
    if (!moved || round->delay_count == DELAYS_AT_ONCE) {
        round->found_downtime = round->downtime;
    }
}

static void go_round(Store *store, void *context) {
    Round *round = ((Watchman *)context)->round;
    excuse_stall(store, round);
    free(round->overdue); // from a shared commit that failed
    round->overdue = store_take_overdue(store, &round->overdue_count);
    if (round->all_home) {
        store_recall_alerts(store);
    }
    round->alert_count = store_take_alerts(store, round->alerts, round->couriers_free);

    // With every courier out, the first to come home wakes him.
    Uptime alert = round->alert_count < round->couriers_free ? store_next_alert(store) : NEVER;
    Uptime clock = store_next_overdue(store);
    Uptime first = alert < clock ? alert : clock;
    round->next = round->delay_count == DELAYS_AT_ONCE ? round->began : first;
}

static void see_to(Hall *hall, const Round *round) {
    if (round->turned_back) {
        signals_tell_all_clocks(hall);
    }
    for (int i = 0; i < round->delay_count; i++) {
        time_out_announce_delay(hall, round->delays[i]);
    }
    for (int i = 0; i < round->overdue_count; i++) {
        time_out_game(hall, round->overdue[i]);
    }
    for (int i = 0; i < round->alert_count; i++) {
        alert_send(hall, &round->alerts[i]);
    }
}

static void wake_up(uv_timer_t *alarm);

static void set_alarm(Watchman *watchman, Uptime wake) {
    watchman->wake = wake < watchman->wake ? wake : watchman->wake;
    if (watchman->round == NULL && watchman->wake != NEVER) {
        int64_t rest = watchman->wake - hall_uptime(watchman->hall);
        uv_update_time(watchman->alarm.loop);
        uv_timer_start(&watchman->alarm, wake_up, rest > 0 ? (uint64_t)rest : 0, 0);
    }
}

static Uptime next_round(Uptime now, Uptime due) {
    int64_t share = (due - now) / ROUNDS_TO_A_DEADLINE;
    int rest =
        share > LONGEST_REST_MS ? LONGEST_REST_MS : int_max(share > 0 ? (int)share : 0, SHORTEST_REST_MS);
    return due == NEVER ? NEVER : due < now ? now : due < now + rest ? due : now + rest;
}

static void after_round(void *context, const Refusal *failure) {
    Watchman *watchman = context;
    Round *round = watchman->round;
    if (failure == NULL && !watchman->hall->winding_down) {
        see_to(watchman->hall, round);
    }
    watchman->round = NULL;
    watchman->failing = failure != NULL;
    if (failure == NULL) {
        watchman->sound = round->began;
        watchman->downtime = round->found_downtime;
    }
    set_alarm(watchman, failure ? hall_uptime(watchman->hall) + REST_AFTER_FAILURE_MS
                                : next_round(round->began, round->next));
    free(round->overdue);
    free(round);
}

static void wake_up(uv_timer_t *alarm) {
    Watchman *watchman = alarm->data;
    Hall *hall = watchman->hall;
    if (hall->winding_down) {
        return;
    }
    watchman->round = memory_zeroed(1, sizeof *watchman->round);
    watchman->round->sound = watchman->sound;
    watchman->round->latest = watchman->failing ? watchman->sound : watchman->wake + LATE_MS;
    watchman->round->downtime = watchman->downtime;
    watchman->wake = NEVER;
    watchman->round->couriers_free = COURIERS_MAX - hall->alerts_out;
    watchman->round->all_home = hall->alerts_out == 0;
    clerk_write(hall->clerk, go_round, after_round, watchman);
}

void watchman_expect(Watchman *watchman, Uptime due) {
    Uptime now = hall_uptime(watchman->hall);
    if (!watchman->failing && watchman->round == NULL && now <= watchman->wake) {
        watchman->sound = now;
    }
    set_alarm(watchman, next_round(now, due));
}

Watchman *watchman_create(Hall *hall) {
    Watchman *watchman = memory_zeroed(1, sizeof *watchman);
    *watchman = (Watchman){.hall = hall, .wake = NEVER};
    uv_timer_init(hall->loop, &watchman->alarm);
    uv_unref((uv_handle_t *)&watchman->alarm);
    watchman->alarm.data = watchman;
    return watchman;
}

static void free_memory(uv_handle_t *alarm) {
    free(alarm->data);
}

void watchman_free(Watchman *watchman) {
    uv_close((uv_handle_t *)&watchman->alarm, free_memory);
}
