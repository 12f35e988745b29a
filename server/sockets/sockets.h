// The WebSockets of players and spectators. These are the handlers of net.h, whose peer is a session.
#pragma once

#include "server/net/net.h"
#include "server/rooms/room.h"

// `spectators_max` is for each game.
void *sockets_open(Rooms *rooms, Connection *connection, GameId game, int spectators_max);
void sockets_receive(void *peer, Message message);
void sockets_drained(void *peer);
void sockets_resumed(void *peer);
void sockets_overdue(void *peer);
void sockets_goodbye(void *peer);
void sockets_closed(void *peer);
