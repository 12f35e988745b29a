#include "server/rules/seating.h"

#include "common/text.h"
#include "protocol/lookup.h"

const char *seating_key(const json_t *scenario) {
    return json_object_get(scenario, "commanders") != NULL ? "commanders" : "sides";
}

static const json_t *members(const json_t *scenario) {
    return json_object_get(scenario, seating_key(scenario));
}

Seating seating_of(const json_t *scenario) {
    Seating seating = {(int)json_array_size(members(scenario)), lookup_flag(scenario, "umpire"), {0}};
    for (Seat seat = 0; seat < int_min(seating.seats, SEATS_MAX); seat++) {
        seating.sides[seat] = (uint8_t)seating_side(scenario, seat);
    }
    return seating;
}

const json_t *seating_member(const json_t *scenario, Seat seat) {
    return json_array_get(members(scenario), (size_t)seat);
}

int seating_side(const json_t *scenario, Seat seat) {
    const json_t *sides = json_object_get(scenario, "sides");
    const char *role = json_string_value(json_object_get(seating_member(scenario, seat), "side"));
    for (size_t side = 0; role != NULL && side < json_array_size(sides); side++) {
        if (lookup_is(json_array_get(sides, side), "role", role)) {
            return (int)side;
        }
    }
    return seat;
}

Seat seating_rival(const json_t *scenario, Seat seat) {
    int seats = seating_of(scenario).seats;
    for (Seat other = (seat + 1) % seats; other != seat; other = (other + 1) % seats) {
        if (seating_side(scenario, other) != seating_side(scenario, seat)) {
            return other;
        }
    }
    return NO_SEAT;
}

const char *seating_role(const json_t *scenario, Seat viewer) {
    if (viewer >= UMPIRE) {
        return viewer == UMPIRE ? "umpire" : "spectator";
    }
    return lookup_text(seating_member(scenario, viewer), "role");
}

Seat seating_find(const json_t *scenario, const char *role) {
    Seating seating = seating_of(scenario);
    FOR_HOLDERS (seat, seating) {
        if (text_equal(seating_role(scenario, seat), role)) {
            return seat;
        }
    }
    return NO_SEAT;
}
