// Wakes when something in the store falls due, a clock or an alert, and sees to it. So no game need stay in
// memory for the sake of either. It never keeps the loop alive.
#pragma once

#include "server/net/alert_settings.h"
#include "server/rooms/room.h"

typedef struct Scheduler Scheduler;

Scheduler *scheduler_start(Rooms *rooms, const AlertSettings *alerts);

// Call it when the loop has run out of work, and then run the loop once more.
void scheduler_free(Scheduler *scheduler);
