// A backup is one SQLite file that holds every game as it stood at one moment, and every secret.
#pragma once

#include "server/store/verify.h"

#include <time.h>

typedef struct {
    int games;        // a campaign's battles are not counted
    Phrase set_aside; // the name in the folder of the database that a restore replaced, if any
} Copied;

// A server may be using the folder. The file appears whole and verified, or not at all.
Copied backup_write(const char *folder, const char *file, bool replace, DamagedGame *report,
                    Refusal *refusal);

// When backup_write last succeeded for the store's folder, or 0.
time_t backup_last_time(const Store *store);

// No server may be using the folder.
Copied backup_restore(const char *folder, const char *file, bool replace, DamagedGame *report,
                      Refusal *refusal);
