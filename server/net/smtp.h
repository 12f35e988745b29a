// Hands a plain-text mail to the host's mail server, always over verified TLS.
#pragma once

#include "server/net/delivery.h"

typedef struct {
    const char *url; // NULL if the host has no mail
    const char *from;
    const char *user; // both or neither
    const char *password;
    const char *ca_file; // optional: one more authority to trust
} SmtpSettings;

typedef struct {
    const char *to;          // see mail_address_is_plain
    const char *subject;     // Kohu's own words, in ASCII
    const char *text;        // any UTF-8, with \n for a line's end
    const char *unsubscribe; // optional: where a POST stops such mail (RFC 8058)
} Mail;

// Whether it is smtps://HOST, or smtp://HOST for STARTTLS, with nothing more but a port.
bool smtp_is_url(const char *url);

Delivery smtp_send(const SmtpSettings *settings, const Mail *mail, const atomic_bool *cancelled);
