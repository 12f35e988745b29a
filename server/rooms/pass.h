// A pass opens one seat of a member for one of their devices, wherever a seat's token would. It is the
// device's token, enciphered with a key of that seat's. So it is stored nowhere, cannot be made from a copy
// of the database, opens no other seat, and ends when the device is revoked or the seat gets a new link.
#pragma once

#include "server/rooms/secret.h"
#include "server/rooms/task.h"

Phrase pass_make(const Digest *server_key, const char *device_token, const Digest *seat_token_hash);

// A wait, which is over at once unless `token` looks like a pass. Both must last as long as the task.
void pass_read(Task *task, GameId game, const char *token, Credential *credential, Stage *next);
