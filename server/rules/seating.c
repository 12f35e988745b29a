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

const json_t *seating_side_member(const json_t *scenario, int side) {
    return json_array_get(json_object_get(scenario, "sides"), (size_t)side);
}

int seating_find_side(const json_t *scenario, const char *role) {
    for (int side = 0; role != NULL && seating_side_member(scenario, side) != NULL; side++) {
        if (lookup_is(seating_side_member(scenario, side), "role", role)) {
            return side;
        }
    }
    return NONE;
}

int seating_side(const json_t *scenario, Seat seat) {
    const char *role = json_string_value(json_object_get(seating_member(scenario, seat), "side"));
    int side = seating_find_side(scenario, role);
    return side != NONE ? side : seat;
}

int seating_side_count(const json_t *scenario) {
    return int_min((int)json_array_size(json_object_get(scenario, "sides")), SEATS_MAX);
}

Sides seating_all_sides(const json_t *scenario) {
    return seats_only(seating_side_count(scenario)) - 1;
}

Sides seating_allies(const json_t *scenario, int side) {
    const char *alliance = lookup_text(seating_side_member(scenario, side), "alliance");
    Sides allies = seats_only(side);
    for (int other = 0; alliance[0] != '\0' && other < seating_side_count(scenario); other++) {
        allies |=
            lookup_is(seating_side_member(scenario, other), "alliance", alliance) ? seats_only(other) : 0;
    }
    return allies;
}

Seats seating_friends(const json_t *scenario, Seat seat) {
    return seating_teams(seating_of(scenario), seating_allies(scenario, seating_side(scenario, seat)));
}

const char *seating_role(const json_t *scenario, Seat viewer) {
    if (viewer >= UMPIRE) {
        return viewer == UMPIRE ? "umpire" : "spectator";
    }
    return lookup_text(seating_member(scenario, viewer), "role");
}

const char *seating_name(const json_t *scenario, Seat seat) {
    return lookup_text(seating_member(scenario, seat), "name");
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

json_t *seating_roles(const json_t *scenario, Seats seats) {
    json_t *roles = json_array();
    FOR_SEATS_IN (seat, seats) {
        json_array_append_new(roles, json_string(seating_role(scenario, seat)));
    }
    return roles;
}

Seats seating_read_seats(const json_t *scenario, Field role) {
    Seating seating = seating_of(scenario);
    const char *roles[2 * SEATS_MAX + 1] = {NULL};
    Seats named[2 * SEATS_MAX] = {0};
    int count = 0;
    FOR_SEATS (seat, seating) {
        roles[count] = seating_role(scenario, seat);
        named[count++] = seats_only(seat);
    }
    FOR_SEATS (seat, seating) {
        const char *side = lookup_text(seating_side_member(scenario, seating.sides[seat]), "role");
        if (seat == seats_first(seating_mates(seating, seat)) && seating_find(scenario, side) == NO_SEAT) {
            roles[count] = side;
            named[count++] = seating_mates(seating, seat);
        }
    }
    return named[field_word(role, roles)];
}
