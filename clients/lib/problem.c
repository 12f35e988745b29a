#include "clients/lib/problem.h"

#include "common/text.h"
#include "protocol/lookup.h"

#include <openssl/x509.h>

static const char *const KNOWN_CODES[] = {"ahead",       "bad_key",        "busy",    "frozen",
                                          "server_full", "storage_failed", "too_many"};

bool problem_report(const json_t *problem, Refusal *refusal) {
    const char *code = "refused";
    for (int i = 0; i < COUNT_OF(KNOWN_CODES); i++) {
        if (lookup_is(problem, "code", KNOWN_CODES[i])) {
            code = KNOWN_CODES[i];
        }
    }
    return refuse(refusal, code, "%s", lookup_text(problem, "message"));
}

void problem_disconnected(const Link *server, bool reached, const char *cause, Refusal *refusal) {
    if (reached) {
        refuse(refusal, "cut_off", "Lost the connection to %s (%s).", server->authority, cause);
    } else {
        refuse(refusal, "unreachable", "Cannot reach a Kohu server at %s (%s).", server->authority, cause);
    }
}

void problem_untrusted(const Link *server, long verdict, Refusal *refusal) {
    refuse(refusal, "untrusted", "The certificate of %s cannot be trusted: %s.", server->authority,
           X509_verify_cert_error_string(verdict));
}

bool problem_is(const Refusal *refusal, const char *code) {
    return text_equal(refusal->code, code);
}

bool problem_is_passing(const Refusal *refusal) {
    return problem_is(refusal, "unreachable") || problem_is(refusal, "cut_off") ||
           problem_is(refusal, "busy") || problem_is(refusal, "storage_failed") ||
           problem_is(refusal, "server_full") || problem_is(refusal, "too_many");
}
