#include "server/jobs/alerts.h"

#include "common/log.h"
#include "server/net/own_thread.h"
#include "server/net/webhook_client.h"
#include "server/rooms/task.h"

enum {
    TRIES_MAX = 8, // with waits of 1, 4, 16... seconds, which come to an hour and a half
    SECONDS_A_DAY = 24 * 60 * 60,
    MS_PER_SECOND = 1000,
    SECONDS_A_MINUTE = 60,
    MINUTES_AN_HOUR = 60,
};

typedef struct {
    Task task;
    Alerts *alerts;
    Alert alert;
    Delivery delivery;
    Uptime again;
} Sending;

// Rounded down, so that it promises no time that he does not have.
static Phrase reminder(int64_t left_ms) {
    int minutes = (int)(left_ms / MS_PER_SECOND / SECONDS_A_MINUTE);
    if (minutes >= 2 * MINUTES_AN_HOUR) {
        return phrase("Your orders are due in %d hours", minutes / MINUTES_AN_HOUR);
    }
    return minutes >= 2 ? phrase("Your orders are due in %d minutes", minutes)
                        : phrase("Your orders are due");
}

static void deliver(void *context) {
    Sending *sending = context;
    const Alert *alert = &sending->alert;
    const Webhook *webhook = &alert->webhook;
    Phrase link = phrase("%s/g/%s", webhook->site.text, alert->game.text);
    Phrase call =
        alert->cause == ALERT_DEADLINE
            ? reminder(alert->left_ms)
            : phrase("%s", alert->cause == ALERT_NOTE ? "A player has written to you" : "Your move");
    Phrase words = phrase("%s: %s", call.text, link.text);
    sending->delivery =
        webhook_send(webhook->style, webhook->url, words.text, link.text, &sending->task.rooms->stopping);
}

static void write_outcome(Store *store, void *context) {
    const Sending *sending = context;
    store_finish_alert(store, &sending->alert, sending->again);
}

static void store_outcome(void *task) {
    task_write(task, write_outcome, NULL);
}

// If the outcome could not be written, the scheduler queues the alert again.
static void finish(void *context) {
    Sending *sending = context;
    sending->alerts->in_flight--;
    rooms_announce_due(sending->task.rooms, rooms_uptime(sending->task.rooms));
}

static void give_up(const Alert *alert, const char *cause) {
    log_line("An alert for game %s was not delivered: %s.", alert->game.text, cause);
}

static int64_t seconds_to_wait(const Alert *alert, int64_t asked) {
    int64_t backed_off = INT64_C(1) << (2 * (alert->tries - 1));
    return asked > SECONDS_A_DAY ? SECONDS_A_DAY : asked > backed_off ? asked : backed_off;
}

static void after_delivery(void *context) {
    Sending *sending = context;
    const Delivery *delivery = &sending->delivery;
    bool deferred = delivery->outcome == DELIVERY_DEFERRED;
    Uptime now = rooms_uptime(sending->task.rooms);
    if (deferred && delivery->retry_after_s == 0 && sending->task.rooms->stopping) {
        sending->again = now; // the next server sends it at once
    } else if (deferred && sending->alert.tries < TRIES_MAX) {
        sending->again = now + seconds_to_wait(&sending->alert, delivery->retry_after_s) * MS_PER_SECOND;
        if (delivery->retry_after_s > SECONDS_A_MINUTE) {
            log_line("An alert for game %s must wait: %s.", sending->alert.game.text, delivery->cause.text);
        }
    } else if (delivery->outcome != DELIVERY_DONE) {
        give_up(&sending->alert, delivery->cause.text);
    }
    task_resume(sending);
}

// The host may have restarted the server with other prefixes since the webhook was set.
static bool should_go(const Alerts *alerts, const Alert *alert) {
    const Room *room = room_find(alerts->rooms, alert->game);
    // A page left open is no reason to let him miss a deadline.
    if (alert->cause != ALERT_DEADLINE && room != NULL && room->devices[alert->seat] > 0) {
        return false;
    }
    bool allowed = url_is_under_any(alert->webhook.url, &alerts->settings.webhooks);
    if (!allowed) {
        give_up(alert, "--allow-alerts no longer covers its address");
    }
    return allowed;
}

static void post(void *context) {
    Sending *sending = context;
    Rooms *rooms = sending->task.rooms;
    if (!should_go(sending->alerts, &sending->alert)) {
        store_outcome(sending);
    } else if (task_wait(&sending->task, store_outcome)) {
        sending->delivery = DELIVERY_NOT_STARTED;
        own_thread_run(rooms->loop, deliver, after_delivery, sending);
    }
}

void alert_send(Alerts *alerts, const Alert *alert) {
    alerts->in_flight++;
    Sending sending = {{.rooms = alerts->rooms, .finish = finish}, alerts, *alert, .again = NEVER};
    task_start(memory_copy(&sending, sizeof sending), post);
}
