// What happens when a game's clock runs out, or is put back.
#pragma once

#include "server/hall/room.h"
#include "server/store/countdowns.h"

// Loads the game if need be and waits for a turn, so a command that came first is carried out first. Then, if
// the time is still up, makes the referee's step. After any failure the watchman calls it again.
void time_out_game(Hall *hall, GameId game);

// Likewise makes the step that tells the players.
void time_out_announce_delay(Hall *hall, Delay delay);
