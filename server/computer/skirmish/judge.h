// What things are worth, in enemy casualties. The computer thinks of the same deeds at every level, and the
// levels differ in who judges them.
#pragma once

#include "server/computer/skirmish/picture.h"
#include "server/rules/skirmish/known/brawl.h"

typedef struct Judge {
    // Gives each contact its `prize`, for killing or seriously wounding whoever is there, and its
    // `curiosity`, for a successful look under it, and ranks them. It comes before any of the others.
    void (*appraise)(Picture *picture);

    // The piece's standing there: the shots that it promises to either side, and what it does for the
    // objectives.
    double (*place)(const Picture *picture, const Contact *contact, const Spot *spot);

    // The best shot that the man would have from there, less the cost of reloading. If that is not where he
    // stands, he has just come from there.
    double (*best_shot)(const Picture *picture, const Contact *man, const Spot *from);

    // Given that he sees the target.
    double (*firing)(const Picture *picture, const Contact *man, const Contact *target, const Firearm *gun,
                     const Shot *shot);

    // `seen` is his chance of seeing it.
    double (*aiming)(const Picture *picture, const Contact *man, const Contact *target, const Firearm *gun,
                     double seen);

    // One action spent on reloading or fixing the gun.
    double (*readying)(const Picture *picture, const Contact *man, const Firearm *gun);

    // An attack hand to hand from there, over and above the worth of the place.
    double (*attacking)(const Picture *picture, const Contact *man, const Spot *from, const Contact *enemy,
                        BrawlOdds odds);

    // Turning over a counter that we have looked under.
    double (*revealing)(const Picture *picture, const Contact *counter);

    // How many directions it tries for a move.
    int directions;
    int counters_directions;
} Judge;

// The expert has foresight only in a game with counters, which is all that its forecast was fitted to.
extern const Judge RULE_OF_THUMB; // worth.c
extern const Judge FORESIGHT;     // foresight.c

enum { JAM_TURNS = 3 }; // that it usually takes to clear one

static const double STAGGERING = 0.3; // a lesser hit, beside a casualty

// A rough balance of one round hand to hand.
static inline double judge_blows(BrawlOdds odds, double prize) {
    return odds.fells * prize - odds.falls + STAGGERING * (odds.wins - odds.loses);
}

// Recovering or getting up, to the expert. Nobody else weighs it.
double foresight_rousing(const Picture *picture, const Contact *contact);
