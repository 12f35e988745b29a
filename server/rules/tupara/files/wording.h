// Puts an event into the wire's JSON and into English, from the event and what its hearer knows.
#pragma once

#include "server/rules/tupara/known/event.h"

// The caller owns it.
json_t *tupara_word_event(Viewpoint hearer, const Event *event);
