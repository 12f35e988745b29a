// The scenarios and periods that a member keeps from the editor. A file's version is its checksum.
#pragma once

#include "server/store/members.h"

enum {
    MEMBER_FILES_MAX = 200,
    MEMBER_MEBIBYTES_MAX = 32,
};

typedef struct {
    const char *id;
    const char *text; // JSON
    int64_t changed;  // by the device's clock, in milliseconds since 1970
    int64_t base;     // the version that it was made from, or 0
} MemberFile;

// Of all their files together, with those that they share at the club.
double store_member_mebibytes(Store *store, int64_t member);

// Each with its id, version and time, as JSON that the caller frees.
char *store_list_member_files(Store *store, int64_t member);

// The same of one, with the file itself; NULL if there is none.
char *store_member_file(Store *store, int64_t member, const char *id);

// Returns the version, or refuses with `full`. If another device has changed the file since `base`, what that
// stored is kept as a copy.
int64_t store_save_member_file(Store *store, const Member *member, const MemberFile *file, Refusal *refusal);

// It stays if it has changed since `base`.
void store_delete_member_file(Store *store, int64_t member, const char *id, int64_t base);

// Whether each is as it was written, shared ones too. The second is a fault, `damaged`, if not.
bool store_member_files_are_whole(Store *store, int64_t member);
void store_check_member_files(Store *store, int64_t member);
