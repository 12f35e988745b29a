// What the host, and no player, may do to a game.
#pragma once

#include "server/rooms/room.h"

// One of `report` and `refusal` is NULL.
typedef void AdminDone(void *context, const char *report, const Refusal *refusal);

// Gives a seat a new link, revokes the old one, and announces it in the game. The report is the link.
void rooms_reissue(Rooms *rooms, GameId game, const char *role, AdminDone *done, void *context);

// Deletes a game, or a campaign with its battles. Unless `abandoned_seconds` is 0, it refuses a game that has
// not been abandoned for so long.
void rooms_delete(Rooms *rooms, GameId game, int abandoned_seconds, AdminDone *done, void *context);
