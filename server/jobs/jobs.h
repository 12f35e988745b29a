// What the server does unasked: the computer's moves, clocks, alerts, and deleting abandoned games.
#pragma once

#include "server/net/alert_settings.h"
#include "server/rooms/room.h"

typedef struct Jobs Jobs;

typedef struct {
    int computer_delay_ms; // the pause before the computer's move, so that a person can follow
    int expiry_seconds;    // for a game that nobody joins; 0 for never
    AlertSettings alerts;
} JobsSettings;

// Takes them up where the server last stopped. They end with tasks_stop.
Jobs *jobs_start(Rooms *rooms, JobsSettings settings);

// Call it when the loop has run out of work, and then run the loop once more.
void jobs_free(Jobs *jobs);
