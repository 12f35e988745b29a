#include "server/cli/settings.h"

#include "clients/web/web.h"
#include "common/argument.h"
#include "common/whole_file.h"
#include "server/cli/data_folder.h"
#include "server/net/mail_address.h"
#include "server/net/site.h"
#include "server/net/url.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>

enum {
    PORT_MAX = 65535,
    CONNECTIONS_MAX = 1000000,
    RATE_MAX = 1000000,
    PING_MIN_MS = 100,
    WAIT_MAX_MS = 10 * 60 * 1000,
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    KEY_MIN = 8,
    KEY_MAX = 128,
    CLUB_NAME_MAX = 60,
};

static const Endpoint USUAL_ENDPOINT = {{"127.0.0.1"}, 8080};

ServeSettings settings_defaults(void) {
    return (ServeSettings){
        .net = {.connections_max = 10000,
                .hello_ms = 10000,
                .ping_ms = 30000,
                .address_connections_max = 1000,
                .share_percent = 50,
                .per_second = {[MESSAGE_COMMAND] = 100, [MESSAGE_QUERY] = 1000},
                .quotas = {[QUOTA_GAMES] = 600,
                           [QUOTA_WORKER_TIME] = 300,
                           [QUOTA_WRONG_KEYS] = 30,
                           [QUOTA_MESSAGES] = 60,
                           [QUOTA_MEMBERS] = 60,
                           [QUOTA_STORED] = 64,
                           [QUOTA_MEMBER_WRITES] = 2000}},
        .http = {.pages = WEB_FILES, .club_name = "The club"},
        .jobs = {.computer_delay_ms = 700, .expiry_seconds = 30 * DAY},
        .spectators_max = 200,
        .texts = json_array(),
    };
}

static void *place_of(ServeSettings *settings, Given given) {
    return (char *)settings + given.setting->offset;
}

static const char *keep(ServeSettings *settings, const char *text) {
    json_t *copy = json_string_nocheck(text);
    json_array_append_new(settings->texts, copy);
    return json_string_value(copy);
}

static void want(Given given, const char *what) {
    refuse(given.refusal, "usage", "%s takes %s.", given.name, what);
}

static bool has_room(Given given, int count, int max) {
    return count < max ||
           refuse(given.refusal, "usage", "%s may be given at most %d times.", given.name, max);
}

static void read_number(ServeSettings *settings, Given given) {
    int *number = place_of(settings, given);
    *number = argument_int(given.name, given.text, given.setting->min, given.setting->max, given.refusal);
}

static void read_text(ServeSettings *settings, Given given, bool sound, const char *wanted) {
    if (!sound) {
        want(given, wanted);
    }
    *(const char **)place_of(settings, given) = keep(settings, given.text);
}

static void read_path(ServeSettings *settings, Given given) {
    read_text(settings, given, given.text[0] != '\0', "a path");
}

static void read_club_name(ServeSettings *settings, Given given) {
    Refusal fault = {0};
    json_t *name = json_string(given.text);
    field_name(field_root(name, &fault), CLUB_NAME_MAX);
    json_decref(name);
    read_text(settings, given, !refused(&fault),
              phrase("a name of at most %d characters", CLUB_NAME_MAX).text);
}

// It travels in a header, which holds only ASCII and loses the spaces at its ends.
static void read_key(ServeSettings *settings, Given given) {
    size_t length = 0;
    while (isascii(given.text[length]) && isprint((unsigned char)given.text[length])) {
        length++;
    }
    if (given.text[length] != '\0' || length < KEY_MIN || length > KEY_MAX || given.text[0] == ' ' ||
        given.text[length - 1] == ' ') {
        want(given, phrase("%d to %d ASCII characters, with no space at either end", KEY_MIN, KEY_MAX).text);
    }
    *(const char **)place_of(settings, given) = keep(settings, given.text);
}

static void read_period(ServeSettings *settings, Given given) {
    static const struct {
        const char *suffix;
        int seconds;
    } UNITS[] = {{"s", 1}, {"m", MINUTE}, {"h", HOUR}, {"d", DAY}};
    char *suffix = NULL;
    long count = strtol(given.text, &suffix, 10);
    int *seconds = place_of(settings, given);
    *seconds = 0;
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        if (strcasecmp(suffix, UNITS[i].suffix) == 0 && count > 0 && count <= INT_MAX / UNITS[i].seconds) {
            *seconds = (int)count * UNITS[i].seconds;
        }
    }
    if (*seconds == 0 && strcasecmp(given.text, "never") != 0) {
        want(given, "a time such as 30d, 12h, 90m or 45s, or never");
    }
}

// The host must be given, so that nobody opens the server to the world by leaving it out.
static void read_endpoint(ServeSettings *settings, Given given) {
    const char *text = given.text;
    const char *colon = strrchr(text, ':');
    int length = colon ? (int)(colon - text) : 0;
    bool bracketed = length > 2 && text[0] == '[' && text[length - 1] == ']';
    if (length == 0 || (!bracketed && text + strcspn(text, ":[]") != colon)) {
        want(given, "HOST:PORT, such as 127.0.0.1:8080 or [::1]:8080");
    } else if (has_room(given, settings->net.endpoint_count, ENDPOINTS_MAX)) {
        Endpoint *endpoint = &settings->net.endpoints[settings->net.endpoint_count++];
        endpoint->host = bracketed ? phrase("%.*s", length - 2, text + 1) : phrase("%.*s", length, text);
        endpoint->port =
            argument_int(phrase("The port of %s", given.name).text, colon + 1, 0, PORT_MAX, given.refusal);
    }
}

static void read_public_url(ServeSettings *settings, Given given) {
    settings->net.public_url = site_read(given.text);
    if (settings->net.public_url.text[0] == '\0') {
        want(given, "an http or https address with no path, such as https://kohu.example.org");
    }
}

static void read_proxy(ServeSettings *settings, Given given) {
    AddressRange range;
    if (!address_range_read(given.text, &range)) {
        want(given, "an IP address or a range, such as 127.0.0.1, ::1 or 10.0.0.0/8");
    } else if (has_room(given, settings->net.proxy_count, PROXIES_MAX)) {
        settings->net.proxies[settings->net.proxy_count++] = range;
    }
}

static void read_url_prefix(ServeSettings *settings, Given given) {
    UrlPrefixes *allowed = place_of(settings, given);
    if (!url_is_prefix(given.text)) {
        want(given, "the start of an http or https address, such as https://ntfy.sh/, with no user, query or "
                    "escapes");
    } else if (has_room(given, allowed->count, URL_PREFIXES_MAX)) {
        allowed->prefixes[allowed->count++] = keep(settings, given.text);
    }
}

static void read_smtp_url(ServeSettings *settings, Given given) {
    read_text(settings, given, smtp_is_url(given.text),
              "smtps://HOST, or smtp://HOST:587 for STARTTLS, with no user, password or path");
}

static void read_smtp_user(ServeSettings *settings, Given given) {
    read_text(settings, given, given.text[0] != '\0' && text_is_plain(given.text), "a user's name");
}

static void read_mail_address(ServeSettings *settings, Given given) {
    read_text(settings, given, mail_address_is_plain(given.text), "a bare address, such as kohu@example.org");
}

static void read_host_alert(ServeSettings *settings, Given given) {
    if (!url_is_plain(given.text) && !mail_address_is_plain(given.text)) {
        want(given, "a webhook's http or https address, or a bare e-mail address such as you@example.org");
    } else if (has_room(given, settings->host_alert_count, HOST_ALERTS_MAX)) {
        settings->host_alerts[settings->host_alert_count++] = keep(settings, given.text);
    }
}

// A flag would show the password to everybody on the machine.
static void read_password_file(ServeSettings *settings, Given given) {
    Refusal why = {0};
    WholeFile file = whole_file_read(given.text, 1, &why);
    if (refused(&why)) {
        refuse(given.refusal, "usage", "%s: %s", given.name, why.message);
    }
    char *password = memory_resized(file.bytes, file.size + 1);
    password[file.size] = '\0';
    password[strcspn(password, "\r\n")] = '\0';
    given.text = password;
    read_text(settings, given, password[0] != '\0', "a file whose first line is the password");
    free(password);
}

#define AT(member) .offset = offsetof(ServeSettings, member)

// A new one also goes in main.c's help, from which `./run docs` makes the reference and the manual page.
const Setting SETTINGS[] = {
    {"listen", read_endpoint, .repeats = true},
    {"data", read_path, AT(data), .path = true},
    {"cert", read_path, AT(net.certificate), .path = true},
    {"key", read_path, AT(net.private_key), .path = true},
    {"public-url", .read = read_public_url},
    {"trusted-proxy", read_proxy, .repeats = true},
    {"create-key", read_key, AT(http.create_key)},
    {"club-name", read_club_name, AT(http.club_name)},
    {"metrics-key", read_key, AT(http.metrics_key)},
    {"expire-after", read_period, AT(jobs.expiry_seconds)},
    {"allow-alerts", read_url_prefix, AT(jobs.alerts.webhooks), .repeats = true},
    {"allow-push", read_url_prefix, AT(jobs.alerts.push_services), .repeats = true},
    {"smtp", read_smtp_url, AT(jobs.alerts.smtp.url)},
    {"smtp-user", read_smtp_user, AT(jobs.alerts.smtp.user)},
    {"smtp-password-file", read_password_file, AT(jobs.alerts.smtp.password), .path = true},
    {"smtp-ca", read_path, AT(jobs.alerts.smtp.ca_file), .path = true},
    {"mail-from", read_mail_address, AT(jobs.alerts.smtp.from)},
    {"host-alert", read_host_alert, .repeats = true},
    {"computer-delay", read_number, AT(jobs.computer_delay_ms), 0, WAIT_MAX_MS},
    {"max-connections", read_number, AT(net.connections_max), 1, CONNECTIONS_MAX},
    {"hello-timeout", read_number, AT(net.hello_ms), 1, WAIT_MAX_MS},
    {"ping-every", read_number, AT(net.ping_ms), PING_MIN_MS, WAIT_MAX_MS},
    {"max-per-address", read_number, AT(net.address_connections_max), 1, CONNECTIONS_MAX},
    {"max-spectators", read_number, AT(spectators_max), 1, CONNECTIONS_MAX},
    {"commands-per-second", read_number, AT(net.per_second[MESSAGE_COMMAND]), 1, RATE_MAX},
    {"queries-per-second", read_number, AT(net.per_second[MESSAGE_QUERY]), 1, RATE_MAX},
    {"address-share", read_number, AT(net.share_percent), 1, WHOLE_SHARE},
    {"games-per-hour", read_number, AT(net.quotas[QUOTA_GAMES]), 1, RATE_MAX},
    {"members-per-hour", read_number, AT(net.quotas[QUOTA_MEMBERS]), 1, RATE_MAX},
    {"member-writes", read_number, AT(net.quotas[QUOTA_MEMBER_WRITES]), 1, RATE_MAX},
    {"editor-seconds", read_number, AT(net.quotas[QUOTA_WORKER_TIME]), 1, RATE_MAX},
    {0},
};

static_assert(COUNT_OF(SETTINGS) <= SETTINGS_MAX, "Raise SETTINGS_MAX.");

// Without a public address, whoever asked for a mail could choose where its links lead.
static void check_mail(const ServeSettings *settings, Refusal *refusal) {
    const SmtpSettings *smtp = &settings->jobs.alerts.smtp;
    bool wanted = smtp->url != NULL || smtp->from != NULL || smtp->user != NULL || smtp->ca_file != NULL;
    for (int i = 0; i < settings->host_alert_count; i++) {
        wanted |= mail_address_is_plain(settings->host_alerts[i]);
    }
    if (wanted && (smtp->url == NULL || smtp->from == NULL || settings->net.public_url.text[0] == '\0')) {
        refuse(refusal, "usage", "Mail needs all of --smtp, --mail-from and --public-url.");
    }
    if ((smtp->user == NULL) != (smtp->password == NULL)) {
        refuse(refusal, "usage", "Give both --smtp-user and --smtp-password-file, or neither.");
    }
}

void settings_complete(ServeSettings *settings, Refusal *refusal) {
    NetSettings *net = &settings->net;
    if (net->endpoint_count == 0) {
        net->endpoints[net->endpoint_count++] = USUAL_ENDPOINT;
    }
    if ((net->certificate == NULL) != (net->private_key == NULL)) {
        refuse(refusal, "usage",
               "TLS needs both --cert and --key. The key for making games is --create-key.");
    }
    if (text_equal(settings->http.create_key, settings->http.metrics_key)) {
        refuse(refusal, "usage", "--metrics-key must differ from --create-key, which players know.");
    }
    check_mail(settings, refusal);
    settings->http.alerts = settings->jobs.alerts;
    data_folder_choose(settings->folder, settings->data, refusal);
}

void settings_free(ServeSettings *settings) {
    json_decref(settings->texts);
}
