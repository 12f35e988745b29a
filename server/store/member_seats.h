// The seats that members hold. A member has at most one in a game, so that being a member never shows anybody
// two sides of it. A seat stops being a member's when it gets a new token or is handed over.
#pragma once

#include "server/store/members.h"

enum { MEMBER_SEATS_MAX = 1000 };

// NO_SEAT if they have none there.
Seat store_member_seat(Store *store, const Listing *listing, int64_t member);

// The member who holds the seat, or 0.
int64_t store_seat_member(Store *store, const Listing *listing, Seat seat);

int store_count_member_seats(Store *store, int64_t member);

// Its token goes on working. False if the seat is a member's already, or this one has a seat in the game.
bool store_bring_seat(Store *store, const Listing *listing, Seat seat, const Member *member);
// False if the member has no seat of their own there, as in a battle.
bool store_forget_seat(Store *store, GameId game, int64_t member);

// Whoever exchanges a seat's token may be its owner, shutting out a member who came by it, or a stranger
// shutting out the owner. So the seat leaves its member, but the first to lose it so can regain it, without
// its webhook. Revoke their tokens next.
void store_regain_seats(Store *store, int64_t member);

// Nobody can then regain it.
void store_clear_former_member(Store *store, const Listing *listing, Seat seat);

// Call it after store_set_token. Returns whether the token is revoked, as the earlier one was.
bool store_inherit_member(Store *store, const Listing *rematch, Seat seat, const char *earlier_role);

// A game that a member's seat opens: its own, or a battle of its campaign.
typedef struct {
    GameId game;
    Digest token_hash; // in a battle, the campaign's
    int64_t member;
} MemberSeat;

// The member's, or those of every member in that game. The caller frees the list.
MemberSeat *store_seats_of_member(Store *store, int64_t member, int *count);
MemberSeat *store_members_of_game(Store *store, GameId game, int *count);

// From now on only the member's devices open these seats.
void store_revoke_seat_tokens(Store *store, int64_t member);

// Gives the seat a token that works without the member.
void store_release_seat(Store *store, const MemberSeat *seat, const Digest *token_hash);

// Adds to a seat's item in the list below.
typedef void SeatDescriber(void *context, json_t *item, const Digest *token_hash);

// The newest first. It has only what each seat has been told, and no battle that the member is not in.
json_t *store_list_member_seats(Store *store, int64_t member, SeatDescriber *describe, void *context);
