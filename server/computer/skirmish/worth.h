// What things are worth, in enemy casualties.
#pragma once

#include "server/computer/skirmish/picture.h"

#include <math.h>

// Gives each contact its `prize`, for killing or seriously wounding whoever is there, and its `curiosity`,
// for a successful look under it. A prize is below zero if the man is likely to be ours.
void worth_appraise(Picture *picture);

// The prize, but nothing if the doctrine forbids the shot.
double worth_as_a_target(const Picture *picture, const Contact *target);

// The best shot that the man would have from there, less the cost of reloading. If that is not where he
// stands, he has just come from there.
double worth_of_shot(const Picture *picture, const Contact *shooter, const Spot *from);

// Of the turns that it takes to put one load back.
double worth_of_load(const Picture *picture, const Gun *gun);

// The piece's standing there: the shots that it promises to either side, and what it does for the objectives.
double worth_of_place(const Picture *picture, const Contact *contact, const Spot *spot);

// Turning over a counter that we have looked under.
double worth_of_revealing(const Picture *picture, const Contact *counter);

// Whether a counter that we have looked under is empty, and better off the table.
bool is_worth_clearing_away(const Picture *picture, const Contact *counter);

// The greater of two worths. Unlike fmax, it compiles to one instruction.
static inline double better(double a, double b) {
    return a > b ? a : b;
}

// 1 at no distance, falling by the same share with each march.
static inline double nearness(int distance, int march) {
    return expf((float)-distance / (float)march);
}
