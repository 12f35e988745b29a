// Between a campaign and its battles. The referee runs each game alone, and its caller carries these across.
#pragma once

#include "server/referee/game.h"

// For a campaign. A game of any other kind, or one that is over, has no battles waiting.

bool game_next_battle(const Game *game, int after, Summons *summons);

// Resolved, with one seat a side. It is slow, and only reads the game.
json_t *game_battle_scenario(const Game *game, int battle, Refusal *refusal);

// Gives that scenario a seat for each ally, and fills in who has each. Returns the number of seats.
int front_seat_allies(json_t *scenario, const Summons *summons, Seats commanders[SIDES * TEAM_MAX]);

// What to print for a real table: {"map": the public view, "sheets": the view of each side that is his}.
// `handle` names the battle as the viewer knows it. It is slow, and only reads the game.
json_t *game_battle_sheets(const Game *game, Seat viewer, Field handle);

// Each is NULL with a refusal unless that battle is waiting to be fought, so none is settled twice. A new
// game takes the place of any that it had.
Step *game_battle_made(const Game *game, int battle, const char *id, Refusal *refusal);
Step *game_battle_settled(const Game *game, int battle, const BattleResult *result, Refusal *refusal);

// For a battle.

// Once it is over.
bool game_was_called_off(const Game *game);
BattleResult game_result(const Game *game);

// The computer, or a seat's commanders. It names nobody, since who leads the enemy is a campaign's secret.
Player front_stand_in(Seating seating, Seat seat, bool computer);

// Hands a seat to the computer, or back.
Step *game_relieve(const Game *game, Seat seat, bool computer);

// Ends it undecided, since its campaign no longer waits for it.
Step *game_call_off(const Game *game);

FrontState front_state(const Snapshot *snapshot, bool over);

// For game_repeat: these steps' entries.
bool front_wrote(const json_t *entry);
Step *front_repeat(const Game *game, Field entry);
