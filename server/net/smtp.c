#include "server/net/smtp.h"

#include "server/net/site.h"

#include <openssl/rand.h>
#include <stdlib.h>
#include <time.h>

enum { MESSAGE_ID_BYTES = 16, TRANSIENT_FAILURE = 400, PERMANENT_FAILURE = 500 };

bool smtp_is_url(const char *url) {
    bool known =
        strncmp(url, "smtp://", strlen("smtp://")) == 0 || strncmp(url, "smtps://", strlen("smtps://")) == 0;
    return known && site_read(phrase("http%s", strchr(url, ':')).text).text[0] != '\0';
}

// The server never leaves the C locale, so the date is in English.
static struct curl_slist *list_headers(const SmtpSettings *settings, const Mail *mail) {
    Phrase date;
    time_t now = time(NULL);
    strftime(date.text, sizeof date.text, "%a, %d %b %Y %H:%M:%S +0000", gmtime_r(&now, &(struct tm){0}));
    uint8_t random[MESSAGE_ID_BYTES] = {0};
    char id[2 * MESSAGE_ID_BYTES + 1];
    RAND_bytes(random, sizeof random);
    text_to_hex(id, random, sizeof random);

    struct curl_slist *headers = NULL;
    delivery_add_header(&headers, "Date: %s", date.text);
    delivery_add_header(&headers, "From: Kohu <%s>", settings->from);
    delivery_add_header(&headers, "To: <%s>", mail->to);
    delivery_add_header(&headers, "Subject: %s", mail->subject);
    delivery_add_header(&headers, "Message-ID: <%s%s>", id, strchr(settings->from, '@'));
    delivery_add_header(&headers, "Auto-Submitted: auto-generated");
    if (mail->unsubscribe != NULL) {
        delivery_add_header(&headers, "List-Unsubscribe: <%s>", mail->unsubscribe);
        delivery_add_header(&headers, "List-Unsubscribe-Post: List-Unsubscribe=One-Click");
    }
    return headers;
}

// The caller frees it.
static char *with_crlf(const char *text) {
    char *converted = memory_zeroed(2 * strlen(text) + 1, 1);
    for (char *out = converted; *text != '\0'; text++) {
        if (*text == '\n') {
            *out++ = '\r';
        }
        *out++ = *text;
    }
    return converted;
}

static curl_mime *make_body(CURL *curl, const char *text) {
    curl_mime *body = curl_mime_init(curl);
    curl_mimepart *part = curl_mime_addpart(body);
    char *lines = with_crlf(text);
    curl_mime_data(part, lines, CURL_ZERO_TERMINATED);
    curl_mime_type(part, "text/plain; charset=utf-8");
    curl_mime_encoder(part, "quoted-printable");
    free(lines);
    return body;
}

static Delivery describe(CURL *curl, CURLcode result) {
    long reply = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply);
    if (result == CURLE_OK) {
        return (Delivery){.outcome = DELIVERY_DONE};
    }
    DeliveryOutcome outcome = reply >= PERMANENT_FAILURE ? DELIVERY_REFUSED : DELIVERY_DEFERRED;
    if (result == CURLE_LOGIN_DENIED) {
        return (Delivery){outcome, .cause = {"the mail server did not accept the host's user and password"}};
    }
    return (Delivery){outcome, .cause = reply >= TRANSIENT_FAILURE
                                            ? phrase("the mail server answered %ld", reply)
                                            : phrase("%s", curl_easy_strerror(result))};
}

static bool require_tls(CURL *curl, const SmtpSettings *settings) {
    return curl_easy_setopt(curl, CURLOPT_USE_SSL, (long)CURLUSESSL_ALL) == CURLE_OK &&
           (settings->ca_file == NULL ||
            curl_easy_setopt(curl, CURLOPT_CAINFO, settings->ca_file) == CURLE_OK);
}

Delivery smtp_send(const SmtpSettings *settings, const Mail *mail, const atomic_bool *cancelled) {
    CURL *curl = delivery_open(settings->url, "smtp,smtps", cancelled);
    if (curl == NULL || !require_tls(curl, settings)) {
        curl_easy_cleanup(curl);
        return DELIVERY_NOT_STARTED;
    }
    struct curl_slist *recipients = curl_slist_append(NULL, mail->to);
    struct curl_slist *headers = list_headers(settings, mail);
    curl_mime *body = make_body(curl, mail->text);
    curl_easy_setopt(curl, CURLOPT_USERNAME, settings->user);
    curl_easy_setopt(curl, CURLOPT_PASSWORD, settings->password);
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, settings->from);
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_MIMEPOST, body);
    Delivery delivery = describe(curl, curl_easy_perform(curl));
    curl_easy_cleanup(curl);
    curl_mime_free(body);
    curl_slist_free_all(headers);
    curl_slist_free_all(recipients);
    return delivery;
}
