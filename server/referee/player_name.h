// What the referee's sentences call the holder of a seat.
#pragma once

#include "server/referee/snapshot.h"

// Such as "Mere", or "Sam (British)" if he could be taken for another at the table. The side's name while the
// seat is free.
Phrase player_name(const Game *game, const Snapshot *snapshot, Seat seat);

// Such as "Ana, Ben and Cy". The caller frees it.
char *player_names(const Game *game, const Snapshot *snapshot, Seats seats);
