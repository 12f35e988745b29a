// The routes that read and set a seat's webhook.
#include "server/http/webhook.h"

#include "protocol/wire.h"
#include "server/http/handlers.h"
#include "server/rooms/decode.h"

#include <assert.h>

static_assert((int)URL_MAX < (int)CHANNEL_ADDRESS_SIZE, "An address that was allowed must be stored whole.");

typedef struct {
    Call call;
    Webhook webhook;
    Refusal fault; // in the body, which matters only once the token is found to be good
} WebhookCall;

// Allies share a seat in a battle, so there each is shown the webhook that they have in the campaign.
static bool find_seat(Store *store, Call *call, Listing *listing, Seat *seat) {
    call->task.refusal = (Refusal){0}; // from a shared commit that failed
    return call_find_home(call, store, listing) && call_find_seat(call, listing, seat);
}

static void read_stored(Store *store, void *context) {
    WebhookCall *call = context;
    Listing listing;
    Seat seat = 0;
    if (find_seat(store, context, &listing, &seat)) {
        call->webhook = store_webhook(store, &listing, seat);
        call->call.task.refusal = call->fault;
    }
}

static void write_stored(Store *store, void *context) {
    Listing listing;
    Seat seat = 0;
    if (find_seat(store, context, &listing, &seat)) {
        store_set_webhook(store, &listing, seat, &((WebhookCall *)context)->webhook);
    }
}

json_t *webhook_list_allowed(const Call *call) {
    const UrlPrefixes *allowed = &call->http->settings.alerts.webhooks;
    json_t *list = json_array();
    for (int i = 0; i < allowed->count; i++) {
        json_array_append_new(list, json_string(allowed->prefixes[i]));
    }
    return list;
}

static void reply(void *context) {
    const WebhookCall *call = context;
    json_t *alert = json_pack("{so}", "allowed", webhook_list_allowed(context));
    if (call->webhook.url[0] != '\0') {
        wire_set_text(alert, "url", call->webhook.url);
        wire_set_text(alert, "style", call->webhook.style);
    }
    call_reply_json(context, alert);
}

static void get_webhook(void *task) {
    task_read(task, read_stored, reply);
}

const Handler GET_WEBHOOK = {.start = get_webhook, .size = sizeof(WebhookCall)};

static void check_address(const UrlPrefixes *allowed, const char *url, Refusal *refusal) {
    if (allowed->count == 0) {
        refuse(refusal, "alert_not_allowed",
               "This server calls no webhooks. Its host can allow them with --allow-alerts.");
    } else if (!url_is_under_any(url, allowed)) {
        refuse(refusal, "alert_not_allowed",
               "This server may not call that address. It must be a plain one that starts with one of those "
               "that the host allows, such as %s",
               allowed->prefixes[0]);
    }
}

Webhook webhook_read(const Call *call, Field body) {
    const char *const *styles = WORDS("discord", "slack", "ntfy");
    Webhook webhook = {.site = call->request->site};
    text_format(webhook.url, sizeof webhook.url, "%s",
                field_text(field_called(field_at(body, "url"), "The address"), URL_MAX));
    text_format(webhook.style, sizeof webhook.style, "%s",
                styles[field_word(field_at(body, "style"), styles)]);
    check_address(&call->http->settings.alerts.webhooks, webhook.url, body.refusal);
    return webhook;
}

static void set_webhook(void *context) {
    WebhookCall *call = context;
    const Request *request = call->call.request;
    json_t *body = decode_object(request->body, request->body_size, &call->fault);
    Field form = field_form(body, &call->fault);
    if (field_present(field_at(form, "url")) || field_present(field_at(form, "style"))) {
        call->webhook = webhook_read(context, form);
    }
    json_decref(body);
    if (refused(&call->fault)) {
        get_webhook(call);
    } else {
        task_write(context, write_stored, reply);
    }
}

const Handler SET_WEBHOOK = {.start = set_webhook, .size = sizeof(WebhookCall)};
