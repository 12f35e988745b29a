#include "server/http/keys.h"

#include "common/log.h"
#include "server/rooms/secret.h"

// Hashes are compared, so that the time taken tells nothing of the key, not even its length.
static bool is_given(const Request *request, const char *key, const char *purpose, Refusal *refusal) {
    if (!net_quota_allows(request, QUOTA_WRONG_KEYS, refusal)) {
        return false;
    }
    Digest wanted = secret_hash(key);
    Digest given = secret_hash(request->bearer.text);
    bool right = secret_hashes_equal(&wanted, &given);
    if (!right && request->authorised) {
        net_quota_use(request, QUOTA_WRONG_KEYS, 1);
        log_line("A wrong key for %s came from %s.", purpose, address_text(request->client).text);
    }
    return right;
}

static bool has_create_key(const Http *http, const Request *request, const char *purpose, Refusal *refusal) {
    const char *key = http->settings.create_key;
    return key == NULL || is_given(request, key, purpose, refusal) ||
           refuse(refusal, "bad_key", "%s Ask its host for it.",
                  request->authorised ? "That is not this server's key."
                                      : phrase("This server needs a key for %s.", purpose).text);
}

bool keys_allow_making(const Http *http, const Request *request, Refusal *refusal) {
    return has_create_key(http, request, "making games", refusal);
}

bool keys_allow_joining(const Http *http, const Request *request, Refusal *refusal) {
    return has_create_key(http, request, "becoming a member", refusal);
}

bool keys_allow_metrics(const Http *http, const Request *request, Refusal *refusal) {
    const char *key = http->settings.metrics_key;
    if (key == NULL) {
        return refuse(refusal, "not_found",
                      "This server was started without --metrics-key, so it has no metrics.");
    }
    return is_given(request, key, "the metrics", refusal) ||
           refuse(refusal, "bad_key", "Send the server's --metrics-key as a bearer token.");
}
