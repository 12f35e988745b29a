// What a seat's webhook and a member's share.
#pragma once

#include "server/http/call.h"
#include "server/store/webhooks.h"

// Reads `url` and `style`, and refuses an address that the host does not allow.
Webhook webhook_read(const Call *call, Field body);

// The prefixes that the host allows, as a JSON list.
json_t *webhook_list_allowed(const Call *call);
