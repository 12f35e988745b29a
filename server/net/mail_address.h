// Which e-mail addresses are taken. Only a plain one is, which means the same in a header and to SMTP.
#pragma once

#include "common/text.h"

enum { MAIL_ADDRESS_MAX = 254 }; // bytes

// Whether it is NAME@DOMAIN in ASCII, with no quoting, comment or route, and a domain that is no IP address.
bool mail_address_is_plain(const char *address);

// For a plain address: what its spellings that commonly reach one inbox share, whatever their letter case,
// dots and +tag. It is for limits, and is not itself an address.
Phrase mail_address_inbox(const char *address);
