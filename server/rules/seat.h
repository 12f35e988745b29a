// Who plays, who umpires and who watches.
#pragma once

#include "common/base.h"

// A player's place in the scenario's list of sides or commanders; or the umpire; or the spectators, who share
// one view.
typedef int Seat;

enum {
    NO_SEAT = -1,
    SIDES = 2, // in a battle, each with one seat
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
} Seating;

// Those whom a battle's rules address. They know nothing of an umpire.
#define BATTLE ((Seating){SIDES, false})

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
// NOLINTEND(bugprone-macro-parentheses)

static inline Seat seat_opponent(Seat seat) {
    return 1 - seat;
}

// Each player moves round a seat, and the umpire stays where he is.
static inline Seat seat_in_rematch(Seating seating, Seat seat) {
    return seat == UMPIRE ? UMPIRE : (seat + 1) % seating.seats;
}
