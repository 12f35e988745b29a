// Sends a message to a browser through its maker's push service (RFC 8030).
#pragma once

#include "common/field.h"
#include "server/net/delivery.h"
#include "server/net/push_encryption.h"
#include "server/net/url.h"
#include "server/net/vapid.h"

typedef struct {
    const char *endpoint; // a secret
    PushKeys keys;
} PushSubscription;

// Reads what a browser's PushSubscription.toJSON() gives. The endpoint is borrowed from the JSON.
PushSubscription web_push_read_subscription(Field subscription);

// Whether it is at one of the browser makers' services, or under one of the host's `others`.
bool web_push_allows(const char *endpoint, const UrlPrefixes *others);

typedef struct {
    const char *text;
    const char *topic; // up to 32 hexadecimal digits. It replaces any on that topic that is still waiting
    VapidAuthorization authorization;
} Push;

Delivery web_push_send(const PushSubscription *subscription, const Push *push, const atomic_bool *cancelled);
