// The arithmetic of one shot. The roll and the odds shown before it both come from here.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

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

// For a legal Fire.
Shot shot_plan(const Board *board, const Deed *deed);

ShotResult shot_result(const Table *rules, const Shot *shot, int sixes, int ones);

// Given that he sees the target.
ShotOdds shot_chances(const Table *rules, const Shot *shot);

// What the dice must show.
Phrase shot_needs(const Table *rules, const Shot *shot);
