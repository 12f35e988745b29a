// Checksums, so that what is read back is what was written. They guard against a failing disk, not a forger.
//
// A step, a frame, a pack and a picture are written once, and each has a checksum of its own. The rest of a
// game is a few rows that change. Their checksums are added up in `states.checksum`, which also shows a row
// that is missing. Triggers keep that sum by adding the new row's and taking away the old one's, so a write
// never hides damage. `server.checksum` does the same for the server's own row and the schema, and
// `members.checksum` for a member's rows (member_tables.h).
#pragma once

#include "server/store/store.h"

// Gives the connection the SQL function checksum(...), of any values.
void checksums_define_function(Store *store);

// Each gives the connection what the checks below need. The second adds the triggers, which are slow to make.
void checksums_attach_for_reading(Store *store);
void checksums_attach(Store *store);

// These two go round a migration, which may then change any table. What was damaged stays damaged. They leave
// the connection fit only for reading.
void checksums_suspend(Store *store);
void checksums_resume(Store *store);

// Whether the rows that are summed are as they were written.
bool checksums_match(Store *store, int64_t game);
bool checksums_match_member(Store *store, int64_t member);

// Each is a fault, `damaged`, unless they are.
void checksums_check_game(Store *store, int64_t game);
void checksums_check_server(Store *store);
