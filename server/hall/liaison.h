// Keeps a campaign's battles in step with it. On each round he compares what the campaign is waiting for with
// the games on disk, and does whatever is missing. He remembers nothing between rounds, so a round after a
// crash is like any other.
#pragma once

#include "server/hall/room.h"
#include "server/referee/front.h"

// The room has been loaded, or its game or its tokens have changed. Calls for a round if it is a campaign's.
void liaison_notice(Room *room);

// A game has ended, or frozen. Calls for a round of its campaign, if it has one.
void liaison_report_end(Room *battle);

// Both take NULL. Winding down may free the room.
void liaison_wind_down(Liaison *liaison);
void liaison_free(Liaison *liaison);

// The rest is for a round's errands, which run during the campaign's turn and call `done` later.

// Whether the computer should have that seat of the battle.
bool liaison_wants_computer(const Room *campaign, const Summons *summons, Seat seat);

// The battle that is waiting for that game. False if none is.
bool liaison_summons_for(const Room *campaign, GameId game, Summons *summons);

// Makes a battle's game, in the transaction that tells the campaign of it.
void liaison_make_battle(Room *campaign, const Summons *summons, ErrandDone *done, void *context);

// Renews a battle's passes. Unless the campaign is frozen, it then brings home the result of a finished one,
// and has any other follow its commanders or calls it off.
void liaison_visit_battle(Room *campaign, GameId game, ErrandDone *done, void *context);

void liaison_settle(Room *campaign, int battle, const BattleResult *result, ErrandDone *done, void *context);
