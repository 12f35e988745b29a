// What a commander makes of his map: what each place is worth, and who is in or near it.
#pragma once

#include "server/rules/campaign/known/command.h"

typedef struct {
    bool ours;
    double stake;  // how far the score swings if it changes hands
    double enemy;  // the strength that an attack on it must expect, counting works
    double threat; // the enemy's strength within a day's march
    double allies; // their strength there, or on the way there
} Position;

typedef struct {
    Standpoint seen;
    const Theatre *theatre;
    const Troops *troops;
    Rng *rng;
    int side;
    int now;                        // the hour
    Position positions[PLACES_MAX]; // by place
} Appraisal;

Appraisal appraise(Standpoint seen, Rng *rng);

// The place itself, or the nearer end of its route.
int appraisal_nearest(const Appraisal *appraisal, Spot spot);

// Of ordinary marching, by the shortest way.
int appraisal_hours(const Appraisal *appraisal, int from, int to);

// In regular stands.
double strength_of_force(const Appraisal *appraisal, const Force *force);

// Less as it ages, and nothing for what is known to have gone or to be a decoy.
double strength_of_sighting(const Appraisal *appraisal, const Sighting *sighting);

// What works or hiding multiply a defender's strength by.
extern const double PREPARED;
