#include "server/hall/alert.h"

#include "common/log.h"
#include "protocol/wire.h"
#include "server/hall/signals.h"
#include "server/hall/watchman.h"
#include "server/net/courier.h"
#include "server/net/url.h"

#include <stdlib.h>
#include <time.h>

enum {
    TRIES_MAX = 8, // with waits of 1, 4, 16... seconds, which come to an hour and a half
    SECONDS_A_DAY = 24 * 60 * 60,
    MS_PER_SECOND = 1000,
    SECONDS_A_MINUTE = 60,
    MINUTES_AN_HOUR = 60,
    DISCORD_SUPPRESS_EMBEDS = 4,
    NTFY_ALLOWANCE_SPENT = 42908,
};

enum { SUCCESS = 200, REDIRECTION = 300, REQUEST_TIMEOUT = 408, TOO_MANY_REQUESTS = 429, SERVER_ERROR = 500 };

const char *const ALERT_STYLES[] = {"discord", "slack", "ntfy", NULL};

typedef struct {
    Hall *hall;
    Alert alert;
    Parcel parcel;
    Uptime again;
} Sending;

bool alert_is_allowed(const Hall *hall, const char *url) {
    for (int i = 0; i < hall->settings.alert_prefix_count; i++) {
        if (url_is_under(url, hall->settings.alert_prefixes[i])) {
            return true;
        }
    }
    return false;
}

static Parcel json_parcel(char *url, json_t *body) {
    Parcel parcel = {.headers = {{"Content-Type: application/json"}}, .body = wire_dump(body)};
    parcel.url = url;
    json_decref(body);
    return parcel;
}

// Rounded down, so that it promises no time that he does not have.
static Phrase reminder(int64_t left_ms) {
    int minutes = (int)(left_ms / MS_PER_SECOND / SECONDS_A_MINUTE);
    if (minutes >= 2 * MINUTES_AN_HOUR) {
        return phrase("Your orders are due in %d hours", minutes / MINUTES_AN_HOUR);
    }
    return minutes >= 2 ? phrase("Your orders are due in %d minutes", minutes)
                        : phrase("Your orders are due");
}

static Parcel wrap(Alert *alert) {
    Webhook *webhook = &alert->webhook;
    Phrase link = phrase("%s/g/%s", webhook->site.text, alert->game.text);
    Phrase words = phrase("%s: %s", alert->reminder ? reminder(alert->left_ms).text : "Your move", link.text);
    if (text_equal(webhook->style, "discord")) {
        return json_parcel(webhook->url,
                           json_pack("{ss s{s[]} si}", "content", words.text, "allowed_mentions", "parse",
                                     "flags", DISCORD_SUPPRESS_EMBEDS));
    }
    if (text_equal(webhook->style, "slack")) {
        return json_parcel(webhook->url, json_pack("{ss sb sb}", "text", words.text, "mrkdwn", false,
                                                   "unfurl_links", false));
    }
    return (Parcel){
        webhook->url,
        {{"Content-Type: text/plain; charset=utf-8"}, {"Title: Kohu"}, phrase("Click: %s", link.text)},
        text_copy(words.text)};
}

static void write_outcome(Store *store, void *context) {
    const Sending *sending = context;
    store_settle_alert(store, &sending->alert, sending->again);
}

// If the outcome could not be written, the watchman recalls the alert.
static void after_writing(void *context, const Refusal *failure) {
    (void)failure;
    Sending *sending = context;
    Hall *hall = sending->hall;
    hall->alerts_out--;
    watchman_expect(hall->watchman, hall_uptime(hall));
    free(sending->parcel.body);
    free(sending);
}

static void settle(Sending *sending) {
    clerk_write(sending->hall->clerk, write_outcome, after_writing, sending);
}

static void give_up(const Alert *alert, const char *cause) {
    log_line("An alert for game %s was not delivered: %s.", alert->game.text, cause);
}

static bool may_pass(int status) {
    return status < SUCCESS || status == REQUEST_TIMEOUT || status == TOO_MANY_REQUESTS ||
           status >= SERVER_ERROR;
}

static int64_t at_most(int64_t seconds, int64_t most) {
    return seconds < most ? seconds : most;
}

// At the address that Discord gives people, Retry-After has been in milliseconds and in seconds. Its other
// header is always in seconds.
static int64_t asked_by_discord(const Delivery *delivery) {
    return delivery->reset_after_s > 0 ? delivery->reset_after_s
                                       : at_most(delivery->retry_after_s, SECONDS_A_MINUTE);
}

// ntfy takes so many messages a day from an address, counting from midnight UTC. Only its newer releases say
// how long that is. Otherwise the wait ends a minute past, in case the two clocks differ.
static int64_t asked_by_ntfy(const Alert *alert, const Delivery *delivery) {
    json_t *error = json_loads(delivery->body.text, 0, NULL);
    bool spent = json_integer_value(json_object_get(error, "code")) == NTFY_ALLOWANCE_SPENT;
    json_decref(error);
    if (!spent) {
        return delivery->retry_after_s;
    }
    log_line("An alert for game %s must wait: ntfy will take no more from this server today.",
             alert->game.text);
    return delivery->retry_after_s > 0 ? delivery->retry_after_s
                                       : SECONDS_A_DAY - (time(NULL) - SECONDS_A_MINUTE) % SECONDS_A_DAY;
}

static int64_t seconds_to_wait(const Alert *alert, const Delivery *delivery) {
    const char *style = alert->webhook.style;
    int64_t asked = text_equal(style, "discord") ? asked_by_discord(delivery)
                    : text_equal(style, "ntfy")  ? asked_by_ntfy(alert, delivery)
                                                 : delivery->retry_after_s;
    int64_t backed_off = INT64_C(1) << (2 * (alert->tries - 1));
    return asked > backed_off ? at_most(asked, SECONDS_A_DAY) : backed_off;
}

static void after_delivery(void *context, const Delivery *delivery) {
    Sending *sending = context;
    int tries = sending->alert.tries;
    if (delivery->status == 0 && sending->hall->winding_down) {
        sending->again = hall_uptime(sending->hall); // the next server sends it at once
    } else if (may_pass(delivery->status) && tries < TRIES_MAX) {
        sending->again =
            hall_uptime(sending->hall) + seconds_to_wait(&sending->alert, delivery) * MS_PER_SECOND;
    } else if (delivery->status < SUCCESS || delivery->status >= REDIRECTION) {
        give_up(&sending->alert, delivery->account.text);
    }
    settle(sending);
}

// The host may have restarted the server with other prefixes since the webhook was set.
static bool should_go(Hall *hall, const Alert *alert) {
    const Room *room = room_find(hall, alert->game);
    // A page left open is no reason to let him miss a deadline.
    if (!alert->reminder && room != NULL && signals_is_online(room, alert->seat)) {
        return false;
    }
    bool allowed = alert_is_allowed(hall, alert->webhook.url);
    if (!allowed) {
        give_up(alert, "--allow-alerts no longer covers its address");
    }
    return allowed;
}

void alert_send(Hall *hall, const Alert *alert) {
    Sending *sending =
        memory_copy(&(Sending){.hall = hall, .alert = *alert, .again = NEVER}, sizeof *sending);
    hall->alerts_out++;
    if (should_go(hall, alert)) {
        sending->parcel = wrap(&sending->alert);
        courier_send(hall->loop, &sending->parcel, &hall->winding_down, after_delivery, sending);
    } else {
        settle(sending);
    }
}
