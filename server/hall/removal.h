// Deletes a game, and a campaign's battles with it.
#pragma once

#include "server/hall/room.h"

// With `abandoned_only` it refuses unless the game is still abandoned when its turn comes.
void removal_begin(Hall *hall, GameId game, bool abandoned_only, HostDone *done, void *context);

// Hangs up on everybody in a game that has just been erased.
void removal_shut(Room *room, const char *message);
