// How a game stands, as far as anybody watching can tell. The clocks go by this alone, so that they give
// nothing away.
#pragma once

#include "server/rules/seating.h"

typedef enum { PHASE_SETUP, PHASE_PLAY, PHASE_OVER } Phase;

extern const char *const PHASE_WORDS[];

typedef struct {
    Phase phase;
    bool awaited[HOLDERS];
    int fixed_wait; // the seconds of a pause that the rules have fixed, or 0. It is nobody's time
} Glance;

// Of the spectators' view, or its gist.
Glance glance_at(const json_t *onlookers, const json_t *scenario, Seating seating);
