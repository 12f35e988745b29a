#include "server/referee/public_movers.h"

#include "protocol/lookup.h"

static Seats named_to_spectators(const Draft *draft) {
    const json_t *events = draft->sink.events[SPECTATORS];
    Seats named = 0;
    for (size_t i = 0; i < json_array_size(events); i++) {
        const char *role = json_string_value(json_object_get(json_array_get(events, i), "seat"));
        Seat seat = role != NULL ? seating_find(draft->game->scenario, role) : NO_SEAT;
        named |= seat != NO_SEAT ? seats_only(seat) : 0;
    }
    return named;
}

static Seats if_only_one(Seats seats) {
    return seats_count(seats) == 1 ? seats : 0;
}

Seats public_movers(const Draft *draft) {
    Seats named = snapshot_has_teams(draft->next) ? named_to_spectators(draft) : 0;
    if (draft->mover == NO_SEAT) {
        return named;
    }
    Seats team = seating_mates(draft->next->seating, draft->mover);
    if (seats_count(team) == 1) {
        return named | team;
    }
    const GameStatus *after = &draft->next->status;
    Seats were_awaited = status_awaited(&draft->game->now->status) & team;
    Seats stopped = were_awaited & ~status_awaited(after) & ~after->interrupted;
    return named | if_only_one(were_awaited) | if_only_one(stopped);
}
