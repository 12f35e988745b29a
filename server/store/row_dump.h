// A query's rows as bytes, and back. It is part of the storage format: each value is a byte for its SQLite
// type, then four bytes, low first, for an integer or for the size of the text or blob that follows.
#pragma once

#include "server/store/sql.h"

// The first column is left out: it says whether the row is whole, and it is a fault if it is not.
Blob row_dump(Store *store, sqlite3_stmt *rows, int *count);

// Runs the statement for each row, with the row's values bound from its second parameter on.
void row_dump_insert(Store *store, sqlite3_stmt *insert, Blob dump);
