// Everything that is stored about a member. Checksums, the export and deletion all go through one list.
#pragma once

#include "server/store/members.h"

// A table with a column `member`.
typedef struct {
    const char *table;
    const char *key; // in the export; these two are NULL if it has nothing but secrets or sums
    const char *sql; // takes the member's number, and gives one JSON value
    bool by_device;  // it has a column `device` too, and its rows go when that is revoked
} MemberTable;

// It ends with one that has no table.
extern const MemberTable MEMBER_TABLES[];

// The id, name, day of joining and devices.
json_t *store_describe_member(Store *store, int64_t member);

// As JSON, which the caller frees.
char *store_export_member(Store *store, int64_t member);

void store_erase_device(Store *store, int64_t device);

// Games are left as they are, and the member's seats in them become nobody's.
void store_erase_member(Store *store, int64_t member);

// Reads all that is stored about members, and returns how many are damaged.
int store_count_damaged_members(Store *store);
