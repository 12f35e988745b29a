// The routes that read and set a seat's webhook.
#include "server/hall/routes.h"

#include "protocol/wire.h"
#include "server/hall/alert.h"
#include "server/hall/decode.h"
#include "server/hall/secret.h"
#include "server/net/url.h"

#include <assert.h>
#include <stdlib.h>

static_assert((int)URL_MAX < (int)WEBHOOK_URL_SIZE, "An address that was allowed must be stored whole.");

typedef struct {
    Call call;
    Webhook webhook;
    Refusal fault; // in the body, which matters only once the token is found to be good
    Refusal refusal;
} Arrangement;

// Allies share a seat in a battle, so there each is shown the webhook that he has in the campaign.
static bool find_seat(Store *store, Arrangement *arrangement, Listing *listing, Seat *seat) {
    *listing = store_find(store, arrangement->call.game);
    if (listing_is_battle(listing)) {
        *listing = store_find(store, listing->allegiance.campaign);
    }
    arrangement->refusal = (Refusal){0};
    return listing->number != 0 ? secret_bearers_seat(listing, arrangement->call.request->bearer.text, seat,
                                                      &arrangement->refusal)
                                : refuse_unknown_game(&arrangement->refusal);
}

static void read_stored(Store *store, void *context) {
    Arrangement *arrangement = context;
    Listing listing;
    Seat seat = 0;
    if (find_seat(store, arrangement, &listing, &seat)) {
        arrangement->webhook = store_webhook(store, &listing, seat);
    }
}

static void write_stored(Store *store, void *context) {
    Arrangement *arrangement = context;
    Listing listing;
    Seat seat = 0;
    if (find_seat(store, arrangement, &listing, &seat)) {
        store_set_webhook(store, &listing, seat, &arrangement->webhook);
    }
}

static json_t *describe(const HallSettings *settings, const Webhook *webhook) {
    json_t *alert = json_pack("{s[]}", "allowed");
    for (int i = 0; i < settings->alert_prefix_count; i++) {
        wire_append_text(alert, "allowed", settings->alert_prefixes[i]);
    }
    if (webhook->url[0] != '\0') {
        wire_set_text(alert, "url", webhook->url);
        wire_set_text(alert, "style", webhook->style);
    }
    return alert;
}

static void answer(void *context, const Refusal *failure) {
    Arrangement *arrangement = context;
    const Call *call = &arrangement->call;
    const Refusal *refusal = refused(&arrangement->refusal) ? &arrangement->refusal : &arrangement->fault;
    if (failure != NULL || refused(refusal)) {
        answer_refusal(call->request, failure ? failure : refusal);
    } else {
        answer_json(call->request, 200, describe(&call->hall->settings, &arrangement->webhook));
    }
    free(arrangement);
}

void route_webhook(const Call *call) {
    Arrangement arrangement = {.call = *call};
    clerk_read(call->hall->clerk, read_stored, answer, memory_copy(&arrangement, sizeof arrangement));
}

static void check_address(const Hall *hall, const char *url, Refusal *refusal) {
    if (hall->settings.alert_prefix_count == 0) {
        refuse(refusal, "alert_not_allowed",
               "This server sends no alerts. Its host can allow them with --allow-alerts.");
    } else if (!alert_is_allowed(hall, url)) {
        refuse(refusal, "alert_not_allowed",
               "This server may not call that address. It must be a plain one that starts with one of those "
               "that the host allows, such as %s",
               hall->settings.alert_prefixes[0]);
    }
}

static Webhook read_body(const Call *call, Field body) {
    Webhook webhook = {.site = call->request->site};
    if (field_present(field_at(body, "url")) || field_present(field_at(body, "style"))) {
        text_format(webhook.url, sizeof webhook.url, "%s",
                    field_text(field_called(field_at(body, "url"), "The address"), URL_MAX));
        text_format(webhook.style, sizeof webhook.style, "%s",
                    ALERT_STYLES[field_word(field_at(body, "style"), ALERT_STYLES)]);
        check_address(call->hall, webhook.url, body.refusal);
    }
    return webhook;
}

void route_set_webhook(const Call *call) {
    Arrangement *arrangement = memory_copy(&(Arrangement){.call = *call}, sizeof *arrangement);
    json_t *body = decode_object(call->request->body, call->request->body_size, &arrangement->fault);
    arrangement->webhook = read_body(call, field_form(body, &arrangement->fault));
    json_decref(body);
    if (refused(&arrangement->fault)) {
        clerk_read(call->hall->clerk, read_stored, answer, arrangement);
    } else {
        clerk_write(call->hall->clerk, write_stored, answer, arrangement);
    }
}
