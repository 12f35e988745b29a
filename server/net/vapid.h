// How a push service knows that a message is from the server that a browser subscribed to (RFC 8292).
#pragma once

#include "server/net/base64url.h"
#include "server/net/p256.h"

#include <time.h>

enum { VAPID_TOKENS_KEPT = 8, VAPID_AUTHORIZATION_SIZE = 1100 };

typedef struct {
    char text[VAPID_AUTHORIZATION_SIZE]; // the header's value; "" if it could not be signed
} VapidAuthorization;

typedef struct {
    Phrase audience;
    Phrase contact;
    time_t made;
    VapidAuthorization authorization;
} VapidToken;

// Set `scalar`, and leave the rest as zeros. One thread at a time may use it.
typedef struct {
    uint8_t scalar[P256_SCALAR_SIZE];
    VapidToken tokens[VAPID_TOKENS_KEPT]; // Apple asks that one be renewed no more than once an hour
} Vapid;

// What a browser subscribes with.
Base64url vapid_public_key(const uint8_t scalar[P256_SCALAR_SIZE]);

// `contact` is a mailto: or https: address at which the service can find the host.
VapidAuthorization vapid_authorize(Vapid *vapid, const char *endpoint, const char *contact, time_t now);
