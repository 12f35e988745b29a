// Collects what each viewer is told while a command resolves. An event is built for its audience: there is
// no way here to build one in full and blank parts of it.
#pragma once

#include "server/rules/seat.h"

#include <jansson.h>

// Start with only the seating.
typedef struct EventSink {
    Seating seating;
    json_t *events[VIEWERS]; // NULL for a viewer who was told nothing
} EventSink;

// Each takes the event and returns it, borrowed, so that detail may still be added.
json_t *events_tell(EventSink *sink, Seat viewer, json_t *event);
json_t *events_tell_all(EventSink *sink, Seats seats, json_t *event); // at least one
json_t *events_announce(EventSink *sink, json_t *event);              // to everybody

void events_clear(EventSink *sink);
