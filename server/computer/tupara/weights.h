// The numbers on which the keen player and a thorough one differ. Worths are in stands: killing one is 1.
#pragma once

#include <stdbool.h>

// What a place is worth to a party that might move there.
typedef struct {
    double fire_now;   // this and the next two are multiples of a volley's worth
    double fire_later; // whether or not it is loaded
    double reply;
    double company;  // for each comrade who is there already
    double garrison; // of being in an objective that has nobody else in it
    double staying;  // where it is
    double hiding;   // more, if it is hidden there
} StanceWeights;

// Only a thorough player has these.
typedef struct {
    StanceWeights stance;
    double progress; // for each tenth of an action nearer to the goal, before haste
    double urge;     // multiplies what a move gains
    double ambush;   // how many guns the unseen enemy is taken to have ready
    double hazard;   // the most that a route may have
    double halt;     // the cost of a mover's being suppressed or killed
    double pin;      // and of its being pinned
    double joining;  // of bringing one more stand into a volley
    double manning;  // of going into empty works
    int legs;        // that a party may go in one initiative
} MoveWeights;

// Likewise.
typedef struct {
    double kill;       // multiplies the worth of the enemy's dead
    double loss;       // the cost of each stand of its own
    double at_support; // multiplies the worth of one whose loss does not count
    double objective;  // of clearing one, before haste
} MeleeWeights;

typedef struct {
    double secrecy;     // of a stand's staying hidden
    double suppression; // of an enemy's
    double pivot;       // of turning one stand to face an enemy
    double recovery;    // of rallying a suppressed stand
    double unpinning;   // and a pinned one
    double idle;        // more, if that has nothing to shoot at
    double discovery;   // of finding an enemy by recon
    double sally;       // the cost to a defender of leaving his place to assault

    // Multiples of a worth.
    double commander;  // of rallying a command stand
    double at_support; // of fire at a sniper, a general or another whose loss does not count

    int actions; // in one initiative, after which it moves no more: somebody has to watch them

    // A site's merits, in the chart's tenths of an action.
    int shelter;
    int field;       // for each waypoint in its field of fire, and twice that for one in the open
    bool open_field; // only those in the open count
    int garrison;    // for being in an objective that has none
    int crowding;    // lost for each stand that is placed near it
    int spacing;     // in bases: what is near

    MoveWeights moves;
    MeleeWeights fights;
} Weights;

// A thorough player's were settled by playing it against the keen one.
const Weights *weights_for(bool thorough, bool attacking);
