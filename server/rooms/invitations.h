// Invitations that can be had again. None is stored: each is worked out from the server's key.
#pragma once

#include "server/rooms/room.h"

// Whether he is the umpire, or holds the seat of whoever made the game. Nobody else has ever been given
// another seat's invitation.
bool invitations_are_his(const Room *room, Seat viewer);

// The answer to his `invitations`: one for each seat that is waiting for a person.
json_t *invitations_unused(const Room *room, Seat viewer);
