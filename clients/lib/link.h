// The addresses that people pass around: a server's, an invitation and a seat link.
#pragma once

#include "common/refusal.h"

enum {
    LINK_HOST_SIZE = 256,
    LINK_WORD_SIZE = 129,
};

// Every part is safe to put in a request line or a header.
typedef struct {
    bool secure;
    char host[LINK_HOST_SIZE]; // an IPv6 address has no brackets here
    int port;
    char authority[LINK_HOST_SIZE + 8]; // as written: the host, and the port if there was one
    char game[LINK_WORD_SIZE];          // these three are empty where the link has none
    char invite[LINK_WORD_SIZE];
    char token[LINK_WORD_SIZE];
} Link;

// Faults have the code `bad_link`, and never quote the link, which may hold a secret.

// http://HOST[:PORT], or https, ws or wss. Without a scheme it is http.
bool link_read_server(Link *link, const char *text, Refusal *refusal);

// SERVER/g/ID#invite=CODE or SERVER/g/ID#seat=TOKEN.
bool link_read_seat(Link *link, const char *text, Refusal *refusal);

// Either of those, or a spectator's SERVER/g/ID.
bool link_read_game(Link *link, const char *text, Refusal *refusal);

// A member's SERVER/me#link=CODE. The code is put in `invite`, as it too is exchanged for a token.
bool link_read_personal(Link *link, const char *text, Refusal *refusal);

// The seat link, or the spectators' if there is no token. The caller frees it.
char *link_write(const Link *link);

// Each takes a server's word for it: the token that an invitation was exchanged for, or a rematch's id.
bool link_set_token(Link *link, const char *token);
bool link_set_game(Link *link, const char *game);
