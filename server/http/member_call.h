// For the routes that a member's device calls, with its token as the bearer.
#pragma once

#include "server/http/call.h"

// Sets the call's `member`, or refuses with `bad_device`.
bool call_find_member(Call *call, Store *store);

// False with a refusal if the member's rows are not as they were written.
bool member_is_whole(const Member *member, Refusal *refusal);

// For a member who has MEMBER_SEATS_MAX.
void member_refuse_more_seats(Refusal *refusal);

// As task_read and task_write, but `run`, which may be NULL, is called only once the member has been found. A
// write counts against the address's quota.
void member_read(Call *call, DbRun *run, Stage *next);
void member_write(Call *call, DbRun *run, Stage *next);

// A write that stores a file. What it adds counts against a second quota, or one address could fill the disk
// by making member after member.
void member_write_file(Call *call, DbRun *run);
// As member_write, for a caller who has no device yet.
void newcomer_write(Call *call, DbRun *run, Stage *next);
