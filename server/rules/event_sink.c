#include "server/rules/event_sink.h"

json_t *events_tell(EventSink *sink, Seat viewer, json_t *event) {
    if (sink->events[viewer] == NULL) {
        sink->events[viewer] = json_array();
    }
    json_array_append_new(sink->events[viewer], event);
    return event;
}

json_t *events_tell_all(EventSink *sink, Seats seats, json_t *event) {
    FOR_SEATS (seat, sink->seating) {
        if (seats & seats_only(seat)) {
            events_tell(sink, seat, json_incref(event));
        }
    }
    json_decref(event);
    return event;
}

json_t *events_announce(EventSink *sink, json_t *event) {
    FOR_HOLDERS (seat, sink->seating) {
        events_tell(sink, seat, json_incref(event));
    }
    return events_tell(sink, SPECTATORS, event);
}

void events_clear(EventSink *sink) {
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        json_decref(sink->events[viewer]);
        sink->events[viewer] = NULL;
    }
}
