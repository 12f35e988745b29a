// How a game stands, as far as anybody watching can tell. The clocks go by this alone, so that they give
// nothing away.
#pragma once

#include "server/rules/seat.h"

typedef enum { PHASE_SETUP, PHASE_PLAY, PHASE_OVER } Phase;

extern const char *const PHASE_WORDS[];

typedef struct {
    Phase phase;
    bool awaited[HOLDERS];
    Seats interrupted; // still to act, but held up by another's answer: their clocks stand still meanwhile
    int fixed_wait;    // the seconds of a pause that the rules have fixed, or 0. It is nobody's time
    char stage[ROLE_SIZE]; // where everybody gives orders by one deadline, a name for those now due; else ""
    int round;             // rises as play goes on, in a game whose messages take time
    int message_delay;     // the rounds that a player's message takes to reach a team-mate in play, or 0.
                           // It is the same in every phase
    bool allies_apart;     // they must write to each other, and have no chat of their own
} GameStatus;

static inline Seats status_awaited(const GameStatus *status) {
    Seats awaited = 0;
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        awaited |= status->awaited[seat] ? seats_only(seat) : 0;
    }
    return awaited;
}
