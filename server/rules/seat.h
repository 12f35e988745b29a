// Who plays, who umpires and who watches.
#pragma once

#include "common/base.h"

// A player's place in the scenario's list of commanders, or if it has none of sides; or the umpire; or the
// spectators, who share one view.
typedef int Seat;

enum {
    NO_SEAT = -1,
    SIDES = 2,     // in a battle, unless its ruleset takes more
    SIDES_MAX = 8, // in any battle
    TEAM_MAX = 4,  // seats on one side of a battle
    SEATS_MIN = 2,
    SEATS_MAX = 16,
    UMPIRE = SEATS_MAX,
    SPECTATORS,
    VIEWERS,              // the size of a table with a place for everybody
    HOLDERS = SPECTATORS, // and of one for those who may hold a token
    ROLE_SIZE = 32,
};

// Who there is at one game. It never changes.
typedef struct {
    int seats;
    bool umpired;
    uint8_t sides[SEATS_MAX]; // each seat's, as a place in the scenario's list
} Seating;

// A battle with one seat a side, and no umpire.
#define BATTLE ((Seating){SIDES, false, {0, 1}})

// A set of seats, with a bit for each.
typedef uint32_t Seats;

// A set of sides, likewise. The functions for seats serve for these too.
typedef Seats Sides;

#define EVERY_SEAT ((Seats)((1U << SEATS_MAX) - 1))

static inline Seats seats_only(Seat seat) {
    return UINT32_C(1) << seat;
}

// Those who play for a side.
static inline Seats seating_team(Seating seating, int side) {
    Seats team = 0;
    for (Seat seat = 0; seat < seating.seats; seat++) {
        team |= seating.sides[seat] == side ? seats_only(seat) : 0;
    }
    return team;
}

// Those who play for any of the sides.
static inline Seats seating_teams(Seating seating, Sides sides) {
    Seats teams = 0;
    for (Seat seat = 0; seat < seating.seats; seat++) {
        teams |= (sides & seats_only(seating.sides[seat])) != 0 ? seats_only(seat) : 0;
    }
    return teams;
}

// Those who play for his side, himself included.
static inline Seats seating_mates(Seating seating, Seat seat) {
    return seating_team(seating, seating.sides[seat]);
}

// The seats that have a team-mate.
static inline Seats seating_teamed(Seating seating) {
    Seats teams[SEATS_MAX] = {0};
    Seats teamed = 0;
    for (Seat seat = 0; seat < seating.seats; seat++) {
        Seats *team = &teams[seating.sides[seat]];
        teamed |= *team != 0 ? *team | seats_only(seat) : 0;
        *team |= seats_only(seat);
    }
    return teamed;
}

static inline bool seats_hold(Seats seats, Seat seat) {
    return (seats & seats_only(seat)) != 0;
}

// Of a set that is not empty.
static inline Seat seats_first(Seats seats) {
    return __builtin_ctz(seats);
}

// The first after that one, or NO_SEAT.
static inline Seat seats_next(Seats seats, Seat after) {
    Seats later = seats & ~(seats_only(after + 1) - 1);
    return later != 0 ? seats_first(later) : NO_SEAT;
}

static inline int seats_count(Seats seats) {
    return __builtin_popcount(seats);
}

// The seats in order, then any umpire, then the spectators.
static inline Seat seating_next(Seating seating, Seat viewer) {
    if (viewer + 1 == seating.seats) {
        return seating.umpired ? UMPIRE : SPECTATORS;
    }
    return viewer + 1;
}

// NOLINTBEGIN(bugprone-macro-parentheses): each declares its variable
#define FOR_SEATS(seat, seating) for (Seat seat = 0; seat < (seating).seats; seat++)
#define FOR_HOLDERS(seat, seating) for (Seat seat = 0; seat < HOLDERS; seat = seating_next(seating, seat))
#define FOR_VIEWERS(seat, seating) for (Seat seat = 0; seat < VIEWERS; seat = seating_next(seating, seat))
#define FOR_SEATS_IN(seat, seats)                                                                            \
    for (Seat seat = seats_next(seats, NO_SEAT); seat != NO_SEAT; seat = seats_next(seats, seat))
// NOLINTEND(bugprone-macro-parentheses)

static inline Seat seat_opponent(Seat seat) {
    return 1 - seat;
}
