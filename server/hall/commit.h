// Commits and publishes a step that is no seat's command.
#pragma once

#include "server/hall/room.h"

typedef struct {
    Room *room;                  // whose turn it is
    Step *step;                  // taken
    ErrandRun *also;             // optional: more to write in the same transaction
    void (*heed)(void *context); // optional: called once it is on disk, before its frames are sent
    ErrandDone *done;
    void *context;
} Commit;

void commit_step(Commit commit);
