// Takes seats from a member's devices: first on the disk, in a task's write, and then in the rooms.
#pragma once

#include "server/rooms/task.h"
#include "server/store/member_seats.h"

// Start from {0}.
typedef struct Revocation {
    int64_t member;
    int64_t device;      // 0 for all of them
    const char *reason;  // for the sockets that are closed
    bool revokes_tokens; // as well as passes
    MemberSeat *seats;
    Digest *new_hashes; // one for each seat, or NULL
    int count;
} Revocation;

// The device may have seen any seat token of the member's, so all of those are revoked with it, and a seat
// whose token was exchanged comes back.
void revocation_write_device(Revocation *revocation, Store *store, int64_t member, int64_t device);

// The member gives up one game. False, with nothing changed, for a battle of one of their campaigns.
bool revocation_write_seat(Revocation *revocation, Store *store, int64_t member, GameId game);

// Deletes the member. The passes of the device that has `heir` for its token become the seats' own tokens.
// If that is NULL, the tokens stay as they are.
void revocation_write_member(Revocation *revocation, Store *store, int64_t member, const char *heir);

// A wait. When it is over, no room admits what was revoked, and its sockets are closed.
void revocation_apply(Task *task, const Revocation *revocation, Stage *next);

void revocation_free(Revocation *revocation);
