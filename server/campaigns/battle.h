// A campaign's battle: making its game, and giving the campaign its result.
#pragma once

#include "server/referee/front.h"
#include "server/rooms/task.h"
#include "server/store/battles.h"

// Whether the campaign is waiting for that game, and if so for which battle.
bool battle_is_awaited(const Room *campaign, GameId game, Summons *summons);

// The battle's seats that the computer should have: those whose commanders are all computers or have
// delegated.
Seats battle_computer_seats(const Room *campaign, const Summons *summons, const BattleSeats *seats);

// Each is the task's last wait, and the campaign's lock must be held. A battle's game is made in the
// transaction that tells the campaign of it, with its commanders seated, so it never waits for one to arrive.
void battle_make(Task *task, Room *campaign, const Summons *summons);
void battle_settle(Task *task, Room *campaign, int battle, BattleResult result);
