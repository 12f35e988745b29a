// What sets one kind of computer player apart from another. Every battle's strategy reads the same manner in
// its own terms.
#pragma once

#include "common/rng.h"
#include "server/computer/level.h"

// Where it likes to defend from. Each is added to a multiple of 1, which is the keen player's.
typedef struct {
    double field; // a field of fire
    double depth; // being near to the objective
} Siting;

typedef struct {
    // Each multiplies a worth, and is 1 for the keen player.
    double advance; // of gaining ground
    double caution; // of keeping out of the enemy's fire
    double secrecy; // of staying hidden
    double melee;   // of winning a fight hand to hand

    bool thorough;  // it plays by an expert's tactics and weights, and follows the evidence
    bool eager;     // a hidden piece fires at first sight, and waits for no better shot
    bool halts;     // a piece that has a target goes no further
    int oversights; // the percentage of its chances that it fails to notice
    Siting siting;
} Manner;

typedef struct {
    const Manner *items;
    int count;
} Manners;

#define EXPERT_WEIGHTS .advance = 1, .caution = 1, .secrecy = 1, .melee = 1, .thorough = true
#define EXPERT_SITING                                                                                        \
    { .field = 2, .depth = -0.3 }

// By kind. The random player has none.
extern const Manner MANNERS[BOT_KINDS];

// Those whose choices a search compares, the expert's own first.
extern const Manners TEMPERS;

// It draws nothing for a player who notices everything.
static inline bool manner_overlooks(const Manner *manner, Rng *rng) {
    return manner->oversights > 0 && rng_below(rng, 100) < manner->oversights;
}
