// The routes for a member's channels. Each answers with them all.
#include "server/http/handlers.h"

#include "server/http/mail.h"
#include "server/http/member_call.h"
#include "server/http/webhook.h"
#include "server/net/mail_address.h"
#include "server/net/web_push.h"
#include "server/store/mail.h"

typedef struct {
    Call call;
    Channel wanted;
} ChannelCall;

#define HANDLER(first)                                                                                       \
    { .start = (first), .size = sizeof(ChannelCall) }

static void reply_with_channels(Store *store, void *context) {
    Call *call = context;
    call_reply_json(
        call, json_pack("{so so sb ss}", "channels", store_describe_channels(store, call->member.number),
                        "allowed", webhook_list_allowed(call), "mail", mail_is_offered(call, UNHEARD),
                        "push_key", vapid_public_key(secret_push_key(store_server_key(store)).bytes).text));
}

static void get_alerts(void *call) {
    member_read(call, reply_with_channels, NULL);
}

const Handler GET_ALERTS = HANDLER(get_alerts);

static void want(ChannelCall *call, const char *kind, const char *address) {
    text_format(call->wanted.kind, sizeof call->wanted.kind, "%s", kind);
    text_format(call->wanted.address, sizeof call->wanted.address, "%s", address);
    call->wanted.site = call->call.request->site;
}

static void write_channel(Store *store, void *context) {
    ChannelCall *call = context;
    store_add_channel(store, &call->call.member, &call->wanted);
    reply_with_channels(store, call);
}

static void set_webhook(void *context) {
    Call *call = context;
    json_t *body = call_body(call);
    Webhook webhook = webhook_read(call, field_form(body, &call->task.refusal));
    json_decref(body);
    want(context, webhook.style, webhook.url);
    member_write(call, write_channel, NULL);
}

const Handler SET_MEMBER_WEBHOOK = HANDLER(set_webhook);

static void set_push(void *context) {
    ChannelCall *call = context;
    Refusal *refusal = &call->call.task.refusal;
    json_t *body = call_body(context);
    PushSubscription subscription = web_push_read_subscription(field_root(body, refusal));
    if (!web_push_allows(subscription.endpoint, &call->call.http->settings.alerts.push_services)) {
        refuse(refusal, "alert_not_allowed",
               "This server does not know this browser's push service. Its host can allow it with "
               "--allow-push.");
    }
    want(call, CHANNEL_PUSH, subscription.endpoint);
    memcpy(call->wanted.keys, &subscription.keys, sizeof subscription.keys);
    json_decref(body);
    member_write(context, write_channel, NULL);
}

const Handler SET_PUSH = HANDLER(set_push);

// An address that its reader has stopped must be confirmed again, or a member could go on pestering it.
static void write_mail(Store *store, void *context) {
    ChannelCall *call = context;
    Channel mail = store_member_mail(store, call->call.member.number);
    bool same = strcasecmp(mail.address, call->wanted.address) == 0;
    if (same && (mail.state == CHANNEL_ON || mail.state == CHANNEL_PAUSED)) {
        store_set_mail_state(store, &mail, CHANNEL_ON);
    } else if (store_count_mail(store, mail_address_inbox(call->wanted.address).text, ALERT_CONFIRMATION,
                                &call->call.task.refusal)) {
        mail.number = same ? mail.number : store_add_channel(store, &call->call.member, &call->wanted);
        store_ask_confirmation(store, &mail);
    }
    reply_with_channels(store, call);
}

static void set_mail(void *context) {
    ChannelCall *call = context;
    want(call, CHANNEL_MAIL, mail_read_address(context).text);
    call->wanted.state = CHANNEL_UNCONFIRMED;
    mail_use_quota(context);
    member_write(context, write_mail, mail_wake_queue);
}

const Handler SET_MAIL = HANDLER(set_mail);

// False with a refusal unless the route names one of the member's.
static bool find_channel(Store *store, Call *call, Channel *channel) {
    *channel = store_channel(store, member_id_read(call->part.text));
    return channel->member == call->member.number ||
           refuse(&call->task.refusal, "not_found",
                  "You have no such alerts. They may have been turned off.");
}

// Removing it twice is no fault, as the first answer may have been lost.
static void write_removal(Store *store, void *context) {
    const Call *call = context;
    Channel channel = store_channel(store, member_id_read(call->part.text));
    if (channel.member == call->member.number) {
        store_remove_channel(store, channel.number);
    }
    reply_with_channels(store, context);
}

static void remove_channel(void *call) {
    member_write(call, write_removal, NULL);
}

const Handler REMOVE_CHANNEL = HANDLER(remove_channel);

static void write_keeping(Store *store, void *context) {
    Call *call = context;
    Channel channel;
    if (find_channel(store, call, &channel)) {
        store_keep_channel(store, &call->member, channel.number);
        reply_with_channels(store, call);
    }
}

static void keep_channel(void *call) {
    member_write(call, write_keeping, NULL);
}

const Handler KEEP_CHANNEL = HANDLER(keep_channel);

static void write_pause(Store *store, void *context) {
    Channel mail = store_member_mail(store, ((Call *)context)->member.number);
    if (mail.state == CHANNEL_ON) {
        store_set_mail_state(store, &mail, CHANNEL_PAUSED);
    }
    reply_with_channels(store, context);
}

static void pause_mail(void *call) {
    member_write(call, write_pause, NULL);
}

const Handler PAUSE_MAIL = HANDLER(pause_mail);

static bool may_test(Store *store, const Channel *channel, Refusal *refusal) {
    if (channel->state != CHANNEL_ON) {
        return refuse(refusal, "not_allowed",
                      "Alerts to that address are not on, so it cannot be sent a test.");
    }
    return !text_equal(channel->kind, CHANNEL_MAIL) ||
           store_count_mail(store, mail_address_inbox(channel->address).text, ALERT_TEST, refusal);
}

static void write_test(Store *store, void *context) {
    Call *call = context;
    Channel channel;
    if (find_channel(store, call, &channel) && may_test(store, &channel, &call->task.refusal)) {
        store_queue_message(store, channel.number, ALERT_TEST);
        reply_with_channels(store, call);
    }
}

static void test_channel(void *call) {
    mail_use_quota(call);
    member_write(call, write_test, mail_wake_queue);
}

const Handler TEST_CHANNEL = HANDLER(test_channel);
