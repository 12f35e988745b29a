// Who a resolved scenario has places for.
#pragma once

#include "common/field.h"
#include "server/rules/seat.h"

Seating seating_of(const json_t *scenario);

// The member that lists the seats: "commanders", or in a battle with one seat a side its "sides".
const char *seating_key(const json_t *scenario);

// A seat's item in that list, with its role, name and briefing. NULL for the umpire and the spectators.
const json_t *seating_member(const json_t *scenario, Seat seat);

// A side's item in the scenario's `sides`, or NULL past the last; and the place of the one with that role, or
// NONE.
const json_t *seating_side_member(const json_t *scenario, int side);
int seating_find_side(const json_t *scenario, const char *role);

// The place in the scenario's `sides` of the side that the seat plays for.
int seating_side(const json_t *scenario, Seat seat);

int seating_side_count(const json_t *scenario);
Sides seating_all_sides(const json_t *scenario);

// The side, and any others with its `alliance`.
Sides seating_allies(const json_t *scenario, int side);

// The seats of his side and of its allies.
Seats seating_friends(const json_t *scenario, Seat seat);

// A seat's role, "umpire" or "spectator".
const char *seating_role(const json_t *scenario, Seat viewer);

const char *seating_name(const json_t *scenario, Seat seat); // such as "British 2"

// The seat or the umpire that has the role, or NO_SEAT.
Seat seating_find(const json_t *scenario, const char *role);

// Their roles, as a new list.
json_t *seating_roles(const json_t *scenario, Seats seats);

// The seat that has the field's role, or else all the seats of the side that has it.
Seats seating_read_seats(const json_t *scenario, Field role);
