// Brings stored games into their rooms, away from the loop.
#pragma once

#include "server/rooms/task.h"

// The game's room, held for the caller. Whether there is such a game is known once its lock is granted.
Room *room_open(Rooms *rooms, GameId id);

// task_lock, for a game that may not be in memory.
void task_lock_game(Task *task, GameId id, Stage *next);

// Loads the games that `find` lists. Each stays in memory if a listener then has work to do in it.
void rooms_load_all(Rooms *rooms, GameId *(*find)(Store *store, int *count));
