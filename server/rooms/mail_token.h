// The tokens in a mail's links, which confirm its address or stop its alerts, and can do nothing else. They
// follow from the server's key, so none is stored and the link in an old mail still works.
#pragma once

#include "server/store/channels.h"

typedef enum { MAIL_CONFIRM, MAIL_STOP } MailPurpose;

Phrase mail_token(const Digest *server_key, MailPurpose purpose, int64_t channel);

// The channel that it is for, or 0 if it is no such token.
int64_t mail_token_channel(const Digest *server_key, MailPurpose purpose, const char *token);
