// Deletes the games that nobody has joined in time: at the start, and then every hour.
#pragma once

#include "server/rooms/room.h"

void expiry_start(Rooms *rooms, int seconds);
