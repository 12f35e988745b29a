// The keys that a host may set. A request carries one as its bearer token.
#pragma once

#include "server/http/call.h"

// Goes on to `next`, or refuses. The device of a member who joined with the present key need not have it.
void keys_check_making(Call *call, Stage *next);

bool keys_allow_joining(const Http *http, const Request *request, Refusal *refusal);

// For the call's new member, in the write that adds them.
void keys_note_joining(const Call *call, Store *store);

bool keys_allow_metrics(const Http *http, const Request *request, Refusal *refusal);
