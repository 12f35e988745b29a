#include "server/jobs/scheduler.h"

#include "server/jobs/alerts.h"
#include "server/jobs/clocks.h"

#include <stdlib.h>

// Each poll saves the uptime, and so shows that orders could be taken. A crash, a failed poll or a late one
// gives the players back whatever has passed since the last. So the nearer a deadline is, the more frequent
// the polls.
enum {
    POLLS_TO_A_DEADLINE = 60,
    SHORTEST_PAUSE_MS = 1000,
    LONGEST_PAUSE_MS = 60 * 1000,
    PAUSE_AFTER_FAILURE_MS = 3000,
    LATE_MS = 1000,
};

// What the database worker is asked, and finds, in one poll.
typedef struct {
    Uptime last_healthy; // the last time at which orders could be taken
    Uptime latest;       // if the poll begins after this, they could not be since
    bool turned_back;
    Uptime began;
    int64_t downtime;       // for which all delays have been told
    int64_t found_downtime; // the same, once this poll has told its own
    Delay delays[DELAYS_AT_ONCE];
    int delay_count;
    int posts_free;
    bool none_in_flight; // no alert is being sent
    GameId *overdue;
    int overdue_count;
    Alert alerts[ALERTS_AT_ONCE];
    int alert_count;
    Uptime next;
} Poll;

struct Scheduler {
    RoomListener listener;
    Rooms *rooms;
    Alerts alerts;
    uv_timer_t timer;
    Uptime wake;
    Uptime last_healthy; // these two as in a poll
    int64_t downtime;
    bool failing; // the last poll could not be saved
    Poll *poll;   // NULL between polls
};

// Every running timer is searched, so only when the downtime has changed.
static void refund_stall(Store *store, Poll *poll) {
    if (store_uptime(store) > poll->latest) {
        store_turn_back_uptime(store, poll->last_healthy);
        poll->turned_back = true;
    }
    poll->began = store_uptime(store);
    poll->found_downtime = store_downtime(store);
    bool moved = llabs(poll->found_downtime - poll->downtime) >= LATE_MS;
    poll->delay_count = moved ? store_take_delays(store, poll->delays) : 0;
    if (!moved || poll->delay_count == DELAYS_AT_ONCE) {
        poll->found_downtime = poll->downtime;
    }
}

static void run_poll(Store *store, void *context) {
    Poll *poll = ((Scheduler *)context)->poll;
    refund_stall(store, poll);
    free(poll->overdue); // from a shared commit that failed
    poll->overdue = store_take_overdue(store, &poll->overdue_count);
    if (poll->none_in_flight) {
        store_requeue_alerts(store);
    }
    poll->alert_count = store_take_alerts(store, poll->alerts, poll->posts_free);

    // With every post in flight, the first to finish calls for a poll.
    Uptime alert = poll->alert_count < poll->posts_free ? store_next_alert(store) : NEVER;
    Uptime clock = store_next_overdue(store);
    Uptime first = alert < clock ? alert : clock;
    poll->next = poll->delay_count == DELAYS_AT_ONCE ? poll->began : first;
}

static void dispatch(Scheduler *scheduler, const Poll *poll) {
    if (poll->turned_back) {
        rooms_announce_clocks(scheduler->rooms);
    }
    for (int i = 0; i < poll->delay_count; i++) {
        clock_announce_delay(scheduler->rooms, poll->delays[i]);
    }
    for (int i = 0; i < poll->overdue_count; i++) {
        clock_time_out(scheduler->rooms, poll->overdue[i]);
    }
    for (int i = 0; i < poll->alert_count; i++) {
        alert_send(&scheduler->alerts, &poll->alerts[i]);
    }
}

static void wake_up(uv_timer_t *timer);

static void set_timer(Scheduler *scheduler, Uptime wake) {
    scheduler->wake = wake < scheduler->wake ? wake : scheduler->wake;
    if (scheduler->poll == NULL && scheduler->wake != NEVER) {
        int64_t pause = scheduler->wake - rooms_uptime(scheduler->rooms);
        uv_update_time(scheduler->timer.loop);
        uv_timer_start(&scheduler->timer, wake_up, pause > 0 ? (uint64_t)pause : 0, 0);
    }
}

static Uptime next_poll(Uptime now, Uptime due) {
    int64_t share = (due - now) / POLLS_TO_A_DEADLINE;
    int pause =
        share > LONGEST_PAUSE_MS ? LONGEST_PAUSE_MS : int_max(share > 0 ? (int)share : 0, SHORTEST_PAUSE_MS);
    return due == NEVER ? NEVER : due < now ? now : due < now + pause ? due : now + pause;
}

static void after_poll(void *context, const Refusal *failure) {
    Scheduler *scheduler = context;
    Poll *poll = scheduler->poll;
    if (failure == NULL && !scheduler->rooms->stopping) {
        dispatch(scheduler, poll);
    }
    scheduler->poll = NULL;
    scheduler->failing = failure != NULL;
    if (failure == NULL) {
        scheduler->last_healthy = poll->began;
        scheduler->downtime = poll->found_downtime;
    }
    set_timer(scheduler, failure ? rooms_uptime(scheduler->rooms) + PAUSE_AFTER_FAILURE_MS
                                 : next_poll(poll->began, poll->next));
    free(poll->overdue);
    free(poll);
}

static void wake_up(uv_timer_t *timer) {
    Scheduler *scheduler = timer->data;
    if (scheduler->rooms->stopping) {
        return;
    }
    scheduler->poll = memory_zeroed(1, sizeof *scheduler->poll);
    scheduler->poll->last_healthy = scheduler->last_healthy;
    scheduler->poll->latest = scheduler->failing ? scheduler->last_healthy : scheduler->wake + LATE_MS;
    scheduler->poll->downtime = scheduler->downtime;
    scheduler->wake = NEVER;
    scheduler->poll->posts_free = ALERTS_AT_ONCE - scheduler->alerts.in_flight;
    scheduler->poll->none_in_flight = scheduler->alerts.in_flight == 0;
    db_write(scheduler->rooms->db, run_poll, after_poll, scheduler);
}

static void on_event(void *listener, const RoomEvent *event) {
    if (event->kind != ROOM_WORK_DUE) {
        return;
    }
    Scheduler *scheduler = listener;
    Uptime now = rooms_uptime(scheduler->rooms);
    if (!scheduler->failing && scheduler->poll == NULL && now <= scheduler->wake) {
        scheduler->last_healthy = now;
    }
    set_timer(scheduler, next_poll(now, event->due));
}

Scheduler *scheduler_start(Rooms *rooms, const AlertSettings *alerts) {
    Scheduler *scheduler = memory_zeroed(1, sizeof *scheduler);
    *scheduler = (Scheduler){{.notify = on_event}, rooms, alerts_create(rooms, alerts), .wake = NEVER};
    uv_timer_init(rooms->loop, &scheduler->timer);
    uv_unref((uv_handle_t *)&scheduler->timer);
    scheduler->timer.data = scheduler;
    rooms_listen(rooms, &scheduler->listener);
    rooms_announce_due(rooms, rooms_uptime(rooms));
    return scheduler;
}

static void free_memory(uv_handle_t *timer) {
    free(timer->data);
}

void scheduler_free(Scheduler *scheduler) {
    room_stop_listening(&scheduler->listener);
    uv_close((uv_handle_t *)&scheduler->timer, free_memory);
}
