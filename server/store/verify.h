// Reads the whole of a database, to find damage before a player does.
#pragma once

#include "server/store/store.h"

// `game` is as much as could be read: it has its id, and perhaps its campaign's.
typedef void DamagedGame(const Listing *game, const char *cause);

// Checks a database in any format that can be migrated, and changes nothing. A server may be using it. It
// reports each damaged game, and refuses if there is any damage, calling the database `name`. Returns the
// number of games, without their battles.
int verify_file(const char *path, const char *name, DamagedGame *report, Refusal *refusal);

// The same for a data folder's.
int verify_folder(const char *folder, DamagedGame *report, Refusal *refusal);
