#include "server/net/web_push.h"

#include <openssl/rand.h>

// For how long the service keeps a message for a device that is off.
enum { KEPT_SECONDS = 2 * 24 * 60 * 60 };

// Chrome and its relatives, Chromium's own builds, and Firefox.
static const UrlPrefixes SERVICES = {
    {"https://fcm.googleapis.com/fcm/send/", "https://fcm.googleapis.com/wp/",
     "https://fcm.googleapis.com/preprod/wp/", "https://jmt17.google.com/fcm/send/",
     "https://updates.push.services.mozilla.com/"},
    5,
};

// Safari and Edge use many hosts.
static const char *const SERVICE_DOMAINS[] = {"push.apple.com", "notify.windows.com"};

bool web_push_allows(const char *endpoint, const UrlPrefixes *others) {
    for (int i = 0; i < COUNT_OF(SERVICE_DOMAINS); i++) {
        if (url_is_in_domain(endpoint, SERVICE_DOMAINS[i])) {
            return true;
        }
    }
    return url_is_under_any(endpoint, &SERVICES) || url_is_under_any(endpoint, others);
}

static bool read_bytes(Field field, uint8_t *out, size_t size) {
    return base64url_decode(out, size, field_text(field, 2 * P256_POINT_SIZE));
}

PushSubscription web_push_read_subscription(Field subscription) {
    PushSubscription read = {.endpoint = field_text(field_at(subscription, "endpoint"), URL_MAX)};
    Field keys = field_at(subscription, "keys");
    Field auth = field_at(keys, "auth");
    field_expect(auth, read_bytes(auth, read.keys.auth, PUSH_AUTH_SIZE), "16 bytes, in base64url");
    Field p256dh = field_at(keys, "p256dh");
    EVP_PKEY *key = read_bytes(p256dh, read.keys.p256dh.bytes, P256_POINT_SIZE)
                        ? p256_public_key(&read.keys.p256dh)
                        : NULL;
    field_expect(p256dh, key != NULL, "an uncompressed point of P-256, in base64url");
    EVP_PKEY_free(key);
    return read;
}

Delivery web_push_send(const PushSubscription *subscription, const Push *push, const atomic_bool *cancelled) {
    PushSeed seed;
    if (RAND_priv_bytes((uint8_t *)&seed, sizeof seed) != 1) {
        return DELIVERY_NOT_STARTED;
    }
    PushBody body = push_encrypt(&subscription->keys, &seed, push->text);
    if (body.size == 0) {
        return DELIVERY_NOT_STARTED;
    }
    struct curl_slist *headers = NULL;
    delivery_add_header(&headers, "Authorization: %s", push->authorization.text);
    delivery_add_header(&headers, "Content-Type: application/octet-stream");
    delivery_add_header(&headers, "Content-Encoding: aes128gcm");
    delivery_add_header(&headers, "TTL: %d", KEPT_SECONDS);
    delivery_add_header(&headers, "Topic: %s", push->topic);
    delivery_add_header(&headers, "Urgency: high"); // or a sleeping phone may be left to sleep
    return delivery_post(subscription->endpoint, headers, body.bytes, body.size, cancelled).delivery;
}
