// What the routes that queue a mail, or a test, have in common.
#pragma once

#include "server/http/call.h"

// False with a refusal if the host has set up no mail.
bool mail_is_offered(const Call *call, Refusal *refusal);

// The body's `address`, or a refusal.
Phrase mail_read_address(Call *call);

// Counts the message against the caller's network address, or refuses.
void mail_use_quota(Call *call);

// A stage, for after the write that queued it.
void mail_wake_queue(void *call);
