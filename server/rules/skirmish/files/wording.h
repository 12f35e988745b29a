// Puts an event into the wire's JSON, and into English.
#pragma once

#include "server/rules/skirmish/known/events.h"

// The board is as it stood when the event was told. The caller owns the JSON.
json_t *event_wording(const Board *board, const Event *event);
