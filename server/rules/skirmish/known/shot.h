// The arithmetic of one shot. The roll and the odds shown before it both come from here.
#pragma once

#include "server/rules/skirmish/known/tally.h"
#include "server/rules/skirmish/known/verbs.h"

// All that a shot's dice depend on.
typedef struct {
    int man;
    const Body *body;
    int gun;
    Segment line;
    bool aimed;
    bool blaze;
    bool moved;
    bool riding;
    bool cover;
    bool knocked_out; // the target
    bool facing_away;
} Firing;

typedef struct {
    Tally pool;
    int dice; // those really rolled
    int effect;
    bool aimed;
    bool blaze;
    bool long_shot; // the pool came to nothing
} Shot;

typedef struct {
    int hits;
    int effect; // added to each effect roll
    bool empties;
    bool jams;
} ShotResult;

typedef struct {
    double hit;
    double casualty;
    double empties;
    double jams;
} ShotOdds;

Shot shot_of(const Scene *scene, const Firing *firing);

// For a legal Fire.
Shot shot_plan(const Board *board, const Deed *deed);

ShotResult shot_result(const Table *rules, const Shot *shot, int sixes, int ones);

// The wound chart, for dice as rolled and what is added to the effect.
Hurt shot_wound(const Table *rules, int location_face, int effect_face, int modifier);

// Given that he sees the target.
ShotOdds shot_chances(const Table *rules, const Shot *shot);

// What the dice must show.
Phrase shot_needs(const Table *rules, const Shot *shot);
