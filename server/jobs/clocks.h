// What happens when a game's clock runs out, or is put back.
#pragma once

#include "server/rooms/room.h"
#include "server/store/countdowns.h"

// Loads the game if need be and waits for its lock, so a command that came first is carried out first. Then,
// if the time is still up, makes the referee's step. After any failure the scheduler calls it again.
void clock_time_out(Rooms *rooms, GameId game);

// Likewise makes the step that tells the players.
void clock_announce_delay(Rooms *rooms, Delay delay);
