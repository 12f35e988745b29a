#include "server/jobs/alerts.h"

#include "common/log.h"
#include "server/jobs/alert_message.h"
#include "server/net/own_thread.h"
#include "server/net/web_push.h"
#include "server/rooms/task.h"

enum {
    TRIES_MAX = 8, // with waits of 1, 4, 16... seconds, which come to an hour and a half
    MS_PER_SECOND = 1000,
    SECONDS_A_MINUTE = 60,
    SECONDS_A_DAY = 24 * 60 * 60,
    // A phone drops its connection whenever its screen is off, so a live game would send a mail for each
    // move.
    MS_BETWEEN_MAILS = 60 * 60 * MS_PER_SECOND,
};

typedef struct {
    Task task;
    Alerts *alerts;
    AlertMessage message;
    bool tried;
    Delivery delivery;
    AlertOutcome outcome;
} Sending;

static bool is_on(const Alert *alert, const char *kind) {
    return text_equal(alert->channel.kind, kind);
}

static void write_outcome(Store *store, void *context) {
    const Sending *sending = context;
    const Alert *alert = &sending->message.alert;
    const Delivery *delivery = &sending->delivery;
    store_finish_alert(store, alert, sending->outcome);
    if (delivery->outcome == DELIVERY_GONE && is_on(alert, CHANNEL_PUSH)) {
        store_remove_channel(store, alert->channel.number);
    } else if (sending->tried) {
        store_note_delivery(store, alert->channel.number,
                            delivery->outcome == DELIVERY_DONE ? NULL : delivery->cause.text);
    }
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

static void log_failure(const Sending *sending, const char *fate) {
    const Alert *alert = &sending->message.alert;
    Phrase whose = alert->game.text[0] != '\0' ? phrase("game %s", alert->game.text)
                                               : phrase("member %s", member_id(alert->channel.member).text);
    log_line("An alert for %s %s: %s (%s).", whose.text, fate, sending->delivery.cause.text,
             alert->channel.kind);
}

static void put_off(Sending *sending, Uptime now) {
    int64_t asked = sending->delivery.retry_after_s;
    asked = asked < SECONDS_A_DAY ? asked : SECONDS_A_DAY;
    int64_t backed_off = INT64_C(1) << (2 * (sending->message.alert.tries - 1));
    sending->outcome = (AlertOutcome){now + (asked > backed_off ? asked : backed_off) * MS_PER_SECOND,
                                      now + asked * MS_PER_SECOND};
    if (asked > SECONDS_A_MINUTE) {
        log_failure(sending, "must wait");
    }
}

// Whoever asks for a test is waiting to hear how it went, so it has one try.
static void weigh_delivery(Sending *sending) {
    const Alert *alert = &sending->message.alert;
    DeliveryOutcome outcome = sending->delivery.outcome;
    Uptime now = rooms_uptime(sending->task.rooms);
    sending->tried = true;
    if (outcome == DELIVERY_DONE) {
        bool pauses = is_on(alert, CHANNEL_MAIL) && alert->game.text[0] != '\0';
        sending->outcome.earliest = pauses ? now + MS_BETWEEN_MAILS : 0;
    } else if (outcome == DELIVERY_DEFERRED && sending->delivery.retry_after_s == 0 &&
               sending->task.rooms->stopping) {
        sending->tried = false;
        sending->outcome.again = now; // the next server sends it at once
    } else if (outcome == DELIVERY_DEFERRED && alert->tries < TRIES_MAX && alert->cause != ALERT_TEST) {
        put_off(sending, now);
    } else {
        log_failure(sending, "was not delivered");
    }
}

static void after_delivery(void *sending) {
    weigh_delivery(sending);
    task_resume(sending);
}

static void run_delivery(void *context) {
    Sending *sending = context;
    sending->delivery =
        alert_message_send(&sending->message, sending->task.rooms, &sending->alerts->settings);
}

// Apple refuses a token unless it has a contact that could be real.
static void authorize_push(Sending *sending) {
    const Channel *channel = &sending->message.alert.channel;
    const char *from = sending->alerts->settings.smtp.from;
    Phrase contact =
        from != NULL ? phrase("mailto:%s", from) : phrase("https%s", strchr(channel->site.text, ':'));
    sending->message.authorization =
        vapid_authorize(&sending->alerts->vapid, channel->address, contact.text, time(NULL));
}

static void deliver(void *context) {
    Sending *sending = context;
    if (is_on(&sending->message.alert, CHANNEL_PUSH)) {
        authorize_push(sending);
    }
    sending->delivery = DELIVERY_NOT_STARTED;
    if (task_wait(&sending->task, store_outcome)) {
        own_thread_run(sending->task.rooms->loop, run_delivery, after_delivery, sending);
    }
}

// The link is made only now, so that it is nowhere on the disk but as a hash. The address may have been
// removed since the alert was taken.
static void write_recovery_link(Store *store, void *context) {
    AlertMessage *message = &((Sending *)context)->message;
    message->member = store_find_member(store, store_channel(store, message->alert.channel.number).member);
    message->recovery = secret_fresh();
    Digest hash = secret_hash(message->recovery.text);
    if (message->member.number != 0) {
        store_add_recovery_link(store, message->member.number, &hash, RECOVERY_MAIL_SECONDS);
    }
}

static void deliver_recovery_link(void *context) {
    if (((Sending *)context)->message.member.number != 0) {
        deliver(context);
    }
}

// A connected seat may be a locked phone or a forgotten tab. So its first try only waits, until a dead
// connection would have been dropped, and a player who sees the game meanwhile cancels it (sockets/seen.c).
// After that only a client which cannot say what is seen is taken for a player who is looking.
// A page left open is no reason to let somebody miss a deadline.
static bool hold_back(Sending *sending) {
    const Alert *alert = &sending->message.alert;
    const Room *room = room_find(sending->task.rooms, alert->game);
    if (alert->cause == ALERT_DEADLINE || room == NULL || room->devices[alert->seat] == 0) {
        return false;
    }
    if (alert->tries == 1) {
        sending->outcome.again =
            rooms_uptime(room->rooms) + sending->alerts->settings.silence_ms + MS_PER_SECOND;
        return true;
    }
    return room->devices[alert->seat] > room->reporting[alert->seat];
}

// The host may have restarted the server with other settings since the channel was set. NULL if it may be
// used.
static const char *why_forbidden(const AlertSettings *settings, const Alert *alert) {
    const char *address = alert->channel.address;
    if (is_on(alert, CHANNEL_MAIL)) {
        return settings->smtp.url != NULL ? NULL : "this server no longer sends e-mail";
    }
    if (is_on(alert, CHANNEL_PUSH)) {
        return web_push_allows(address, &settings->push_services)
                   ? NULL
                   : "--allow-push no longer covers its address";
    }
    return url_is_under_any(address, &settings->webhooks) ? NULL
                                                          : "--allow-alerts no longer covers its address";
}

static void begin(void *context) {
    Sending *sending = context;
    const Alert *alert = &sending->message.alert;
    const char *forbidden = why_forbidden(&sending->alerts->settings, alert);
    if (hold_back(sending)) {
        store_outcome(sending);
    } else if (forbidden != NULL) {
        sending->delivery = (Delivery){DELIVERY_REFUSED, .cause = phrase("%s", forbidden)};
        weigh_delivery(sending);
        store_outcome(sending);
    } else if (alert->cause == ALERT_RECOVERY) {
        task_write(context, write_recovery_link, deliver_recovery_link);
    } else {
        deliver(sending);
    }
}

Alerts alerts_create(Rooms *rooms, const AlertSettings *settings) {
    Alerts alerts = {.rooms = rooms, .settings = *settings};
    memcpy(alerts.vapid.scalar, secret_push_key(rooms_key(rooms)).bytes, sizeof alerts.vapid.scalar);
    return alerts;
}

void alert_send(Alerts *alerts, const Alert *alert) {
    alerts->in_flight++;
    Sending sending = {
        {.rooms = alerts->rooms, .finish = finish}, alerts, {.alert = *alert}, .outcome.again = NEVER};
    task_start(memory_copy(&sending, sizeof sending), begin);
}
