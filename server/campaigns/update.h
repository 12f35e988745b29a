// Brings one battle into step with its campaign. It takes the battle's lock while the campaign's is held.
// Nothing that has a battle's lock ever waits for a campaign's, so the two cannot block each other.
#pragma once

#include "server/rooms/task.h"

// A wait of a task that has the campaign's lock. It renews the battle's tokens. Unless the campaign is
// frozen, it then gives the campaign the result of a finished battle, and has any other follow its commanders
// or calls it off. Trouble with one battle must not hold up the rest, so it sets `failed` and never refuses.
void battle_update(Task *task, GameId battle, bool *failed, Stage *next);
