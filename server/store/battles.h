// The games that are a campaign's battles. They have no tokens of their own: the campaign's open them.
#pragma once

#include "server/store/store.h"

typedef struct {
    GameId id;
    bool over;
    bool computer[SIDES];
} StoredBattle;

// Makes a game that has just been created one of the campaign's. `commanders` share each of its seats, and
// those who must move first are alerted.
void store_attach_battle(Store *store, const Listing *battle, const Listing *campaign,
                         const Seats commanders[SIDES]);

void store_set_computer(Store *store, const Listing *listing, Seat seat, bool computer);

// The caller frees each list.
StoredBattle *store_battles(Store *store, const Listing *campaign, int *count);

// The campaigns that are waiting for a battle, or have one that is not over.
GameId *store_campaigns_with_battles(Store *store, int *count);
