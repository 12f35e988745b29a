// Gives out tokens: for an invitation or a rematch, which seats the player, or in place of a token that has
// got about.
#pragma once

#include "server/http/call.h"
#include "server/rooms/secret.h"

typedef struct {
    Call call;
    Phrase invitation;
    char name[TEXT_ROOM(PLAYER_NAME_MAX)];
    Nonce nonce;
    Secret token;
    Seat seat;
    bool rematch;
    char earlier_role[ROLE_SIZE];
    bool reissued;      // the host has given the rematch's seat an invitation
    bool token_revoked; // in a rematch, as the earlier seat's was
    bool told_unlisted; // the player saw an invitation to a game that the club was not shown
    bool listed;        // it is shown now
} Claim;

Nonce claim_nonce(Field field);

// Seats the claim's player in the task's room. `write` must call claim_write_token, and may write more.
void claim_sit_down(Claim *claim, DbRun *write, Stage *next);
void claim_write_token(Store *store, void *context);

// Of a body that has nothing else.
void claim_read_nonce(Claim *claim);

// Seats the call's bearer in the rematch, or finds them seated already. Set the claim's `seat`, `name` and
// `earlier_role` first.
void claim_rematch(Claim *claim, GameId rematch);
