// The computer for Fight in the Fog. It puts a worth on each thing that it could do, in enemy casualties,
// and does the best.
#pragma once

#include "server/computer/strategy.h"

extern const Strategy SKIRMISH_STRATEGY;
extern const ChanceModel SKIRMISH_CHANCE;

// What to do about counters that it has not looked under.
typedef enum {
    LOOK_OR_SHOOT, // whichever the odds favour, as SKIRMISH_STRATEGY does
    LOOK_FIRST,    // never shoot at one
    SHOOT_BLIND,   // never look: walk them up to the guards, and shoot
} Doctrine;

// SKIRMISH_STRATEGY's `decide`, under any doctrine.
bool skirmish_decide(void *notes, Outlook outlook, const Manner *manner, Rng *rng, Doctrine doctrine,
                     AnyCommand *command);
