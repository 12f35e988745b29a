// Posts a line of text to a chat or notification service, in that service's form.
#pragma once

#include "server/net/delivery.h"

// `style` is discord, slack or ntfy, which takes plain text. `link` is what a tap should open, or NULL.
Delivery webhook_send(const char *style, const char *url, const char *text, const char *link,
                      const atomic_bool *cancelled);
