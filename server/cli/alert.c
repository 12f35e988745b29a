// kohu-server alert [--config FILE] [FLAG]... TEXT
//
// It needs no server and no database, since it is for when those have failed.
#include "server/cli/commands.h"
#include "server/cli/config.h"
#include "server/net/webhook_client.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { TRIES = 4, BACKOFF = 4, WAIT_MAX_S = 60 };

static const char *style_of(const char *url) {
    if (url_is_under(url, "https://discord.com/") || url_is_under(url, "https://discordapp.com/")) {
        return "discord";
    }
    return url_is_under(url, "https://hooks.slack.com/") ? "slack" : "ntfy";
}

static Delivery send_once(const ServeSettings *settings, const char *to, const char *text) {
    static const atomic_bool CANCELLED = false;
    if (url_is_plain(to)) {
        return webhook_send(style_of(to), to, text, NULL, &CANCELLED);
    }
    Mail mail = {.to = to, .subject = "Your Kohu server needs attention", .text = text};
    return smtp_send(&settings->jobs.alerts.smtp, &mail, &CANCELLED);
}

static Delivery send_patiently(const ServeSettings *settings, const char *to, const char *text) {
    Delivery delivery = send_once(settings, to, text);
    for (int tried = 1, wait = 1; tried < TRIES; tried++, wait *= BACKOFF) {
        if (delivery.outcome != DELIVERY_DEFERRED || delivery.retry_after_s > WAIT_MAX_S) {
            break;
        }
        sleep((unsigned)int_max(wait, (int)delivery.retry_after_s));
        delivery = send_once(settings, to, text);
    }
    return delivery;
}

// A webhook's address is a secret, so each is named by its place in the list.
static Exit send_to_all(const ServeSettings *settings, const char *text) {
    Exit status = EXIT_DONE;
    for (int i = 0; i < settings->host_alert_count; i++) {
        Delivery delivery = send_patiently(settings, settings->host_alerts[i], text);
        if (delivery.outcome == DELIVERY_DONE) {
            console_say("Sent to host-alert %d.", i + 1);
        } else {
            status = console_fail(phrase("Not sent to host-alert %d: %s.", i + 1, delivery.cause.text).text);
        }
    }
    return status;
}

Exit alert_command(int argc, char **argv) {
    const char *text = argv[argc - 1];
    if (argc < 2 || text[0] == '-' || text[0] == '\0' || !text_is_plain(text)) {
        return console_misuse("\"alert\" takes one line of text, after its flags.");
    }
    Refusal refusal = {0};
    ServeSettings settings = config_read(argc - 1, argv, &refusal);
    if (settings.host_alert_count == 0) {
        refuse(&refusal, "usage",
               "There is nobody to tell. Set host-alert to an e-mail address or a webhook.");
    }
    signal(SIGPIPE, SIG_IGN);
    const char *site = settings.net.public_url.text;
    char *message = NULL;
    if (asprintf(&message, "Kohu%s%s: %s", site[0] != '\0' ? " at " : "", site, text) < 0) {
        abort();
    }
    Exit status = refused(&refusal) ? console_misuse(refusal.message) : send_to_all(&settings, message);
    free(message);
    settings_free(&settings);
    return status;
}
