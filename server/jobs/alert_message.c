#include "server/jobs/alert_message.h"

#include "protocol/wire.h"
#include "server/net/web_push.h"
#include "server/net/webhook_client.h"
#include "server/rooms/mail_token.h"
#include "server/store/mail.h"

#include <assert.h>
#include <stdlib.h>

static_assert(sizeof(PushKeys) == CHANNEL_KEYS_SIZE, "A subscription's keys must be stored whole.");

enum { MS_A_MINUTE = 60 * 1000, MINUTES_AN_HOUR = 60, TEXT_SIZE = 2000, TOPIC_BYTES = 12 };

// Rounded down, so that it promises no time that the player does not have.
static Phrase reminder(int64_t left_ms) {
    int minutes = (int)(left_ms / MS_A_MINUTE);
    if (minutes >= 2 * MINUTES_AN_HOUR) {
        return phrase("Your orders are due in %d hours", minutes / MINUTES_AN_HOUR);
    }
    return minutes >= 2 ? phrase("Your orders are due in %d minutes", minutes)
                        : phrase("Your orders are due");
}

static Phrase headline(const Alert *alert) {
    static const char *const HEADLINES[] = {
        [ALERT_MOVE] = "Your move",
        [ALERT_NOTE] = "A player has written to you",
        [ALERT_JOINED] = "Somebody has joined your game",
        [ALERT_TEST] = "Your alerts are working",
        [ALERT_CONFIRMATION] = "Confirm your address for Kohu",
        [ALERT_RECOVERY] = "Your link to Kohu",
    };
    return alert->cause == ALERT_DEADLINE ? reminder(alert->left_ms) : phrase("%s", HEADLINES[alert->cause]);
}

static Phrase path_of(const Alert *alert) {
    return alert->game.text[0] != '\0' ? phrase("/g/%s", alert->game.text) : phrase("/me");
}

static Delivery send_webhook(const Alert *alert, const Rooms *rooms) {
    const Channel *channel = &alert->channel;
    Phrase link = phrase("%s%s", channel->site.text, path_of(alert).text);
    Phrase text = phrase("%s: %s", headline(alert).text, link.text);
    return webhook_send(channel->kind, channel->address, text.text, link.text, &rooms->stopping);
}

// The service can read the topic, and with a game's id could watch the game. So it is a hash.
static Delivery send_push(const AlertMessage *message, const Rooms *rooms) {
    const Alert *alert = &message->alert;
    PushSubscription subscription = {.endpoint = alert->channel.address};
    memcpy(&subscription.keys, alert->channel.keys, sizeof subscription.keys);
    Phrase path = path_of(alert);
    Phrase topic;
    text_to_hex(topic.text,
                secret_hash(phrase("%s %s", member_id(alert->channel.number).text, path.text).text).bytes,
                TOPIC_BYTES);
    json_t *payload = json_pack("{ss ss}", "title", headline(alert).text, "path", path.text);
    char *text = wire_dump(payload);
    json_decref(payload);
    Delivery delivery =
        web_push_send(&subscription, &(Push){text, topic.text, message->authorization}, &rooms->stopping);
    free(text);
    return delivery;
}

// It may go to a stranger, so it has nothing that the member wrote.
static void write_confirmation(char text[TEXT_SIZE], const char *site, const char *token) {
    text_format(text, TEXT_SIZE,
                "Somebody, we hope you, asked the Kohu server at %s to send \"your move\" to this address. "
                "To agree, open this link within %d days:\n\n%s/mail#confirm=%s\n\n"
                "If it was not you, do nothing. No alerts will come.\n",
                site, CONFIRMATION_DAYS, site, token);
}

static void write_recovery(char text[TEXT_SIZE], const char *site, const AlertMessage *message) {
    text_format(
        text, TEXT_SIZE,
        "Kia ora %s,\n\nOpen this link on the device where you want your games. It works once, for an hour. "
        "Keep it to yourself: whoever has it can play as you.\n\n%s/me#link=%s\n\n"
        "If you did not ask for it, do nothing. Nothing has changed.\n",
        message->member.name, site, message->recovery.text);
}

// A mail program's POST cannot carry a fragment, so the header has the token in its path.
static Delivery send_mail(const AlertMessage *message, const Rooms *rooms, const SmtpSettings *smtp) {
    const Alert *alert = &message->alert;
    const char *site = rooms->public_url.text;
    Phrase subject = headline(alert);
    char text[TEXT_SIZE];
    char unsubscribe[TEXT_SIZE];
    Mail mail = {alert->channel.address, subject.text, text, NULL};
    if (alert->cause == ALERT_CONFIRMATION) {
        write_confirmation(text, site,
                           mail_token(rooms_key(rooms), MAIL_CONFIRM, alert->channel.number).text);
    } else if (alert->cause == ALERT_RECOVERY) {
        write_recovery(text, site, message);
    } else {
        Phrase stop = mail_token(rooms_key(rooms), MAIL_STOP, alert->channel.number);
        text_format(text, sizeof text, "%s: %s%s\n\nTo stop these e-mails: %s/mail#stop=%s\n", subject.text,
                    site, path_of(alert).text, site, stop.text);
        text_format(unsubscribe, sizeof unsubscribe, "%s/mail/%s", site, stop.text);
        mail.unsubscribe = unsubscribe;
    }
    return smtp_send(smtp, &mail, &rooms->stopping);
}

Delivery alert_message_send(const AlertMessage *message, const Rooms *rooms, const AlertSettings *settings) {
    const char *kind = message->alert.channel.kind;
    if (text_equal(kind, CHANNEL_MAIL)) {
        return send_mail(message, rooms, &settings->smtp);
    }
    return text_equal(kind, CHANNEL_PUSH) ? send_push(message, rooms) : send_webhook(&message->alert, rooms);
}
