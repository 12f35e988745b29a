// The games that are a campaign's battles. They have no tokens of their own: the campaign's open them.
#pragma once

#include "server/store/store.h"

// The commanders who have each of a battle's seats, as the campaign's seats.
typedef struct {
    int count;
    Seats commanders[SIDES * TEAM_MAX];
    Seats computers; // the battle's seats that the computer has
} BattleSeats;

typedef struct {
    GameId id;
    bool over;
    BattleSeats seats; // unless it is over
} StoredBattle;

// Makes a game that has just been created one of the campaign's. Those who must move first are alerted.
void store_attach_battle(Store *store, const Listing *battle, const Listing *campaign,
                         const BattleSeats *seats);

BattleSeats store_battle_seats(Store *store, int64_t battle);

void store_set_computer(Store *store, const Listing *listing, Seat seat, bool computer);

// The caller frees each list.
StoredBattle *store_battles(Store *store, const Listing *campaign, int *count);

// The campaigns that are waiting for a battle, or have one that is not over.
GameId *store_campaigns_with_battles(Store *store, int *count);
