// What is given for alerts: a push subscription, and an e-mail address. Nothing here is ever called.
#include "server/net/mail_address.h"
#include "server/net/web_push.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

static void sow_push(void) {
    EVP_PKEY *key = p256_key_pair((uint8_t[P256_SCALAR_SIZE]){1});
    Base64url point = base64url_encode(p256_point(key).bytes, P256_POINT_SIZE);
    EVP_PKEY_free(key);
    for (const char *const *endpoint =
             WORDS("https://fcm.googleapis.com/fcm/send/a:b", "https://web.push.apple.com/a",
                   "https://a.notify.windows.com:443/w/?token=a%2b");
         *endpoint != NULL; endpoint++) {
        sow_json(json_pack("{ss s{ss ss}}", "endpoint", *endpoint, "keys", "p256dh", point.text, "auth",
                           "AAAAAAAAAAAAAAAAAAAAAA"));
    }
}

// A subscription that is taken can be signed for and encrypted to.
static void feed_push(const char *bytes, size_t size) {
    Refusal refusal = {0};
    json_t *json = json_loadb(bytes, size, 0, NULL);
    PushSubscription subscription = web_push_read_subscription(field_root(json, &refusal));
    if (web_push_allows(subscription.endpoint, &(UrlPrefixes){0}) && !refused(&refusal)) {
        INSIST(strncasecmp(subscription.endpoint, "https://", strlen("https://")) == 0);
        INSIST(push_encrypt(&subscription.keys, &(PushSeed){.scalar = {1}}, "Your move").size > 0);
        INSIST(vapid_authorize(&(Vapid){.scalar = {2}}, subscription.endpoint, "mailto:a@b.example", 1)
                   .text[0] != '\0');
    }
    json_decref(json);
}

static void sow_mail(void) {
    static const char ADDRESS[] = "Ana.O'Neil+kohu@mail.club-1.example";
    sow_bytes(ADDRESS, strlen(ADDRESS));
}

// An address that is taken cannot end its header, or be two.
static void feed_mail(const char *bytes, size_t size) {
    char *address = strndup(bytes, size);
    if (mail_address_is_plain(address)) {
        INSIST(text_is_ascii(address, strlen(address)) && text_is_plain(address));
        INSIST(strpbrk(address, " <>,;:\"()\\") == NULL && strchr(address, '@') == strrchr(address, '@'));
        INSIST(strcasecmp(strchr(mail_address_inbox(address).text, '@'), strchr(address, '@')) == 0);
    }
    free(address);
}

const Target MAIL_TARGET = {"mail", sow_mail, feed_mail};
const Target PUSH_TARGET = {"push", sow_push, feed_push};
