// The routes of e-mail that need no device: asking for a lost link, and the links that a mail has.
#include "server/http/mail.h"

#include "server/http/handlers.h"
#include "server/http/member_call.h"
#include "server/net/mail_address.h"
#include "server/rooms/mail_token.h"
#include "server/store/mail.h"

typedef struct {
    Call call;
    Phrase given; // an address or a token
} MailCall;

#define HANDLER(first)                                                                                       \
    { .start = (first), .size = sizeof(MailCall) }

bool mail_is_offered(const Call *call, Refusal *refusal) {
    return call->http->settings.alerts.smtp.url != NULL ||
           refuse(refusal, "alert_not_allowed",
                  "This server sends no e-mail. Its host can set that up with --smtp.");
}

Phrase mail_read_address(Call *call) {
    Refusal *refusal = &call->task.refusal;
    mail_is_offered(call, refusal);
    json_t *body = call_body(call);
    Field field = field_called(field_at(field_form(body, refusal), "address"), "The address");
    Phrase address = phrase("%s", field_text(field, MAIL_ADDRESS_MAX));
    if (!mail_address_is_plain(address.text)) {
        field_fault(field, "must be like ana@example.org, with no spaces, macrons or accents.");
    }
    json_decref(body);
    return address;
}

void mail_use_quota(Call *call) {
    if (!refused(&call->task.refusal) &&
        net_quota_allows(call->request, QUOTA_MESSAGES, &call->task.refusal)) {
        net_quota_use(call->request, QUOTA_MESSAGES, 1);
    }
}

void mail_wake_queue(void *call) {
    Rooms *rooms = ((Task *)call)->rooms;
    rooms_announce_due(rooms, rooms_uptime(rooms));
}

static void describe_mail(void *call) {
    call_reply_json(call, json_pack("{sb}", "mail", mail_is_offered(call, UNHEARD)));
}

const Handler GET_MAIL = {.start = describe_mail};

// The answer and the limit are the same whether or not anybody has the address.
static void write_recovery(Store *store, void *context) {
    MailCall *call = context;
    if (store_count_mail(store, mail_address_inbox(call->given.text).text, ALERT_RECOVERY,
                         &call->call.task.refusal)) {
        store_queue_recovery(store, call->given.text);
        describe_mail(call);
    }
}

static void recover(void *call) {
    ((MailCall *)call)->given = mail_read_address(call);
    mail_use_quota(call);
    newcomer_write(call, write_recovery, mail_wake_queue);
}

const Handler RECOVER_LINK = HANDLER(recover);

static int64_t channel_of_token(const MailCall *call, MailPurpose purpose) {
    return mail_token_channel(rooms_key(call->call.task.rooms), purpose, call->given.text);
}

static void refuse_link(Call *call) {
    refuse(&call->task.refusal, "bad_link", "That link does not work. It may be cut short, or out of date.");
}

// A one-click stop (RFC 8058) has its token in the path, and a body that says nothing more.
static void follow_link(MailCall *call, MailPurpose purpose, DbRun *write) {
    call->given = call->call.part;
    if (call->given.text[0] == '\0') {
        json_t *body = call_body(&call->call);
        call->given = phrase(
            "%s", field_text(field_at(field_root(body, &call->call.task.refusal), "token"), SECRET_TEXT_MAX));
        json_decref(body);
    }
    if (channel_of_token(call, purpose) == 0) {
        refuse_link(&call->call);
    }
    newcomer_write(&call->call, write, NULL);
}

static void write_confirmation(Store *store, void *call) {
    Channel mail = store_channel(store, channel_of_token(call, MAIL_CONFIRM));
    if (mail.number == 0 || !store_confirm_mail(store, &mail)) {
        refuse_link(call);
    }
    describe_mail(call);
}

static void confirm(void *call) {
    follow_link(call, MAIL_CONFIRM, write_confirmation);
}

const Handler CONFIRM_MAIL = HANDLER(confirm);

// If the address has since been removed, its reader has what they want.
static void write_stop(Store *store, void *call) {
    store_set_mail_state(store, &(Channel){.number = channel_of_token(call, MAIL_STOP)}, CHANNEL_STOPPED);
    describe_mail(call);
}

static void stop(void *call) {
    follow_link(call, MAIL_STOP, write_stop);
}

const Handler STOP_MAIL = HANDLER(stop);
