// Why a client's request came to nothing. A refusal's code is the server's, or one of these:
//
//     unreachable   no connection could be made, so nothing was sent
//     cut_off       the connection ended early, and the server may have acted
//     untrusted     the server's certificate did not check out
//     bad_reply     what answered is not a Kohu server
//     abandoned     the user would wait no longer, and the server may have acted
//     refused       the server gave a code that this release has no use for
//
// The message may be the server's own text: make it safe before showing it on a terminal.
#pragma once

#include "clients/lib/link.h"

#include <jansson.h>

// Refuses with the server's {code, message}. Returns false.
bool problem_report(const json_t *problem, Refusal *refusal);

// For a connection that has come to nothing. It `reached` the server if that may have had something from us.
void problem_disconnected(const Link *server, bool reached, const char *cause, Refusal *refusal);

// `verdict` is one of OpenSSL's X509_V_ERR codes.
void problem_untrusted(const Link *server, long verdict, Refusal *refusal);

bool problem_is(const Refusal *refusal, const char *code);

// Whether the same request may succeed if it is made again.
bool problem_is_passing(const Refusal *refusal);
