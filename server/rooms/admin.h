// What the host, and no player, may do to a game or a member.
#pragma once

#include "server/rooms/room.h"

// One of `report` and `refusal` is NULL.
typedef void AdminDone(void *context, const char *report, const Refusal *refusal);

// Gives a seat a new link, revokes the old one, and announces it in the game. The report is the link.
void rooms_reissue(Rooms *rooms, GameId game, const char *role, AdminDone *done, void *context);

// Deletes a game, or a campaign with its battles. Unless `abandoned_seconds` is 0, it refuses a game that has
// not been abandoned for so long.
void rooms_delete(Rooms *rooms, GameId game, int abandoned_seconds, AdminDone *done, void *context);

// The report is a link that signs a device in once, and replaces the personal link when it does.
void rooms_recover_member(Rooms *rooms, const char *member, AdminDone *done, void *context);

void rooms_delete_member(Rooms *rooms, const char *member, AdminDone *done, void *context);

// Takes a challenge, a game or a shared file off the club's page.
void rooms_unlist(Rooms *rooms, GameId id, AdminDone *done, void *context);
