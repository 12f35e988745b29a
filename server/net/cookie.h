// The server's one cookie, in which a browser keeps its device's token out of the reach of scripts.
#pragma once

#include "common/text.h"

// The only route that reads it.
#define COOKIE_PATH "/api/v1/me/session"

// Its value in a Cookie header that was sent to that site, or "".
Phrase cookie_read(Phrase site, const char *header);

// A Set-Cookie line. With "" for the value it takes the cookie away.
Phrase cookie_header(Phrase site, const char *value);
