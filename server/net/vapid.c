#include "server/net/vapid.h"

#include "protocol/wire.h"
#include "server/net/site.h"

#include <stdlib.h>

// A service refuses a token that would last over a day, by its own clock.
enum { HOUR = 60 * 60, VALID_SECONDS = 12 * HOUR, REUSED_SECONDS = 2 * HOUR };

static const char JWT_HEADER[] = "{\"typ\":\"JWT\",\"alg\":\"ES256\"}";

Base64url vapid_public_key(const uint8_t scalar[P256_SCALAR_SIZE]) {
    EVP_PKEY *key = p256_key_pair(scalar);
    P256Point point = p256_point(key);
    EVP_PKEY_free(key);
    return base64url_encode(point.bytes, P256_POINT_SIZE);
}

static Phrase origin_of(const char *url) {
    const char *host = strstr(url, "://") + strlen("://");
    return site_read(phrase("%.*s", (int)(host + strcspn(host, "/?") - url), url).text);
}

static VapidAuthorization sign(const Vapid *vapid, const VapidToken *token) {
    json_t *claims = json_pack("{ss sI ss}", "aud", token->audience.text, "exp",
                               (json_int_t)token->made + VALID_SECONDS, "sub", token->contact.text);
    char *payload = wire_dump(claims);
    char signed_part[VAPID_AUTHORIZATION_SIZE];
    text_format(signed_part, sizeof signed_part, "%s.%s",
                base64url_encode(JWT_HEADER, strlen(JWT_HEADER)).text,
                base64url_encode(payload, strlen(payload)).text);
    free(payload);
    json_decref(claims);

    VapidAuthorization authorization = {""};
    uint8_t signature[2 * P256_SCALAR_SIZE];
    EVP_PKEY *key = p256_key_pair(vapid->scalar);
    if (p256_sign(key, signed_part, signature)) {
        text_format(authorization.text, sizeof authorization.text, "vapid t=%s.%s, k=%s", signed_part,
                    base64url_encode(signature, sizeof signature).text,
                    base64url_encode(p256_point(key).bytes, P256_POINT_SIZE).text);
    }
    EVP_PKEY_free(key);
    return authorization;
}

VapidAuthorization vapid_authorize(Vapid *vapid, const char *endpoint, const char *contact, time_t now) {
    Phrase audience = origin_of(endpoint);
    VapidToken *oldest = vapid->tokens;
    for (VapidToken *token = vapid->tokens; token < vapid->tokens + VAPID_TOKENS_KEPT; token++) {
        if (text_equal(token->audience.text, audience.text) && text_equal(token->contact.text, contact) &&
            now >= token->made && now < token->made + REUSED_SECONDS) {
            return token->authorization;
        }
        oldest = token->made < oldest->made ? token : oldest;
    }
    *oldest = (VapidToken){audience, phrase("%s", contact), .made = now};
    oldest->authorization = sign(vapid, oldest);
    return oldest->authorization;
}
