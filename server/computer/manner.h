// What sets one kind of computer player apart from another. Every battle's strategy reads the same manner in
// its own terms.
#pragma once

#include "common/rng.h"
#include "server/computer/level.h"

typedef struct {
    // Each multiplies a worth, and is 1 for the keen player.
    double advance; // of gaining ground
    double caution; // of keeping out of the enemy's fire
    double secrecy; // of staying hidden
    double melee;   // of winning a fight hand to hand

    bool thorough;  // it plays by an expert's tactics and weights, and follows the evidence
    bool halts;     // a piece that has a target goes no further
    int oversights; // the percentage of its chances that it fails to notice
} Manner;

typedef struct {
    const Manner *items;
    int count;
} Manners;

// By kind. The random player has none.
extern const Manner MANNERS[BOT_KINDS];

// Those whose choices a search compares, the expert's own first.
extern const Manners TEMPERS;

// It draws nothing for a player who notices everything.
static inline bool manner_overlooks(const Manner *manner, Rng *rng) {
    return manner->oversights > 0 && rng_below(rng, 100) < manner->oversights;
}
