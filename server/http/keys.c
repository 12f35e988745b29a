#include "server/http/keys.h"

#include "common/log.h"
#include "server/rooms/secret.h"

#include <string.h>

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

typedef struct {
    Task task;
    const Call *call;
    Member member;
    bool admitted;
} KeyCheck;

// It is salted, since people choose the key.
static Digest admission_of(const Call *call, int64_t member) {
    Digest key_hash = secret_hash(call->http->settings.create_key);
    Phrase id = member_id(member);
    return digest_keyed(&key_hash, id.text, strlen(id.text));
}

static void find_admission(Store *store, void *context) {
    KeyCheck *check = context;
    Digest token_hash = secret_hash(check->call->request->bearer.text);
    check->member = store_find_device(store, &token_hash);
    Digest admission = admission_of(check->call, check->member.number);
    check->admitted = !check->member.damaged && store_was_admitted(store, check->member.number, &admission);
}

// A device's token is no guess at the key, so it is not counted as a wrong one.
static void judge_bearer(void *context) {
    KeyCheck *check = context;
    if (check->member.number == 0) {
        has_create_key(check->call->http, check->call->request, "making games", &check->task.refusal);
    } else if (!check->admitted) {
        refuse(&check->task.refusal, "bad_key",
               "This server has a new key for making games. Ask its host for it.");
    }
}

static void check_bearer(void *task) {
    task_read(task, find_admission, judge_bearer);
}

void keys_check_making(Call *call, Stage *next) {
    if (call->http->settings.create_key == NULL) {
        next(call);
    } else {
        KeyCheck check = {.call = call};
        task_spawn(&call->task, memory_copy(&check, sizeof check), check_bearer, next);
    }
}

void keys_note_joining(const Call *call, Store *store) {
    if (call->http->settings.create_key != NULL) {
        Digest admission = admission_of(call, call->member.number);
        store_admit_member(store, call->member.number, &admission);
    }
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
