// The keys that a host may set. A request carries one as its bearer token.
#pragma once

#include "server/http/http.h"

bool keys_allow_making(const Http *http, const Request *request, Refusal *refusal);
bool keys_allow_joining(const Http *http, const Request *request, Refusal *refusal);
bool keys_allow_metrics(const Http *http, const Request *request, Refusal *refusal);
