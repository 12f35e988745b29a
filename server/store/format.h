// The storage format, and the migrations that lead to it.
#pragma once

#include "server/store/store.h"

// No release wrote an older one.
enum { FIRST_FORMAT = 8 };

// SQL scripts, ending with NULL. The first makes FIRST_FORMAT, and each other the next format. A released one
// is never edited: add another.
extern const char *const MIGRATIONS[];

// 0 for a blank database.
int format_of(Store *store);

// False, without writing, for another program's database or a format that `migrations` does not cover.
bool format_is_known(Store *store, const char *const *migrations, Refusal *refusal);

bool format_is_current(Store *store, const char *const *migrations);

// Runs those that the database has not been through: all of them, or on a fault none.
bool format_migrate(Store *store, const char *const *migrations, Refusal *refusal);

// Gives the connection the window function delta_from_format_8(state, change), over a game's steps in order.
void format_8_define_function(Store *store);
