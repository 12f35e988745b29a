// Finds each request's route.
#pragma once

#include "server/http/http.h"

Http *router_open(Rooms *rooms, HttpSettings settings);

// Call it when the loop has run out of work.
void router_close(Http *http);

// For the handlers of net.h.
void router_answer(Http *http, Request *request);
bool router_takes_uploads(const char *path);
bool router_touches_secrets(const char *path);

// False unless the path is that of a game's WebSocket.
bool router_find_socket(const char *path, GameId *game);
