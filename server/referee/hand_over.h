// A player leaves, or keeps running out of time, and a team-mate takes his command.
#pragma once

#include "server/referee/draft.h"

// Takes the event that announces it.
void hand_over(Draft *draft, Seat leaver, Seat heir, json_t *event);

// The draft has gone back to that snapshot's truth. Hands over again for all who have left since.
void hand_over_again(Draft *draft, const Snapshot *earlier);
