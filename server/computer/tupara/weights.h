// The numbers on which the keen player and a thorough one differ. Worths are in stands: killing one is 1.
#pragma once

#include <stdbool.h>

typedef struct {
    double secrecy;   // of a stand's staying hidden
    double pivot;     // of turning one stand to face an enemy
    double recovery;  // of rallying a suppressed stand
    double idle;      // more for rallying a pinned one that has nothing to shoot at
    double discovery; // of finding an enemy by recon
    double sally;     // the cost to a defender of leaving his place to assault

    // Multiples of a worth.
    double melee;
    double at_commander; // of fire at a command stand
    double at_support;   // and at a sniper, a general or another whose loss does not count

    double fights_until; // the haste at which an attacker stops to fight no longer

    int garrison; // what a site gains by being in an objective that has none
    int crowding; // what a site loses for each stand that is placed near it
    int spacing;  // in bases: what is near
} Weights;

// A thorough player's were settled by playing it against the keen one.
const Weights *weights_for(bool thorough, bool attacking);
