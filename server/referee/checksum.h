// A command as the record keeps it. Its checksum lets an audit notice even a change that alters nothing else.
#pragma once

#include "common/refusal.h"
#include "common/text.h"
#include "server/referee/digest.h"

#include <jansson.h>

// False with a refusal if it holds a number that other JSON tools would change, and so spoil the record.
bool command_is_recordable(const json_t *command, Refusal *refusal);

// Whether its `seq` shows that it was sent in sight of that frame. One that does not say is taken on trust.
bool command_is_fresh(const json_t *command, int seq, const char *otherwise, Refusal *refusal);

// 16 hexadecimal digits, the same however a JSON tool has saved the command. The record's schema says how.
Phrase command_checksum(const json_t *command);

// The order of keys makes no difference, since a client may build its retry afresh.
Digest command_digest(const json_t *command);
