// Where the host lets alerts go. The server calls nobody else, but for the browser makers' push services.
#pragma once

#include "server/net/smtp.h"
#include "server/net/url.h"

typedef struct {
    UrlPrefixes webhooks;
    UrlPrefixes push_services;
    SmtpSettings smtp;
    int64_t silence_ms; // how long a dead connection can pass for a live one
} AlertSettings;
