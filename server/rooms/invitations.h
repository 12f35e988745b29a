// Invitations that can be had again. None is stored: each is worked out from the server's key.
#pragma once

#include "server/rooms/room.h"

// Whether every player's seat has been taken.
bool room_has_started(const Room *room);

// Whether the viewer holds the seat of whoever made the game.
bool invitations_were_made_by(const Room *room, Seat viewer);

// The empty seats whose invitations the umpire or the maker can have.
Seats invitations_held(const Room *room, Seat viewer);

// Whether the viewer is the umpire, or holds the seat of the game's maker. Nobody else has ever been given
// another seat's invitation.
bool invitations_are_theirs(const Room *room, Seat viewer);

// The answer to the query `invitations`: one for each seat that is waiting for a person.
json_t *invitations_unused(const Room *room, Seat viewer);
