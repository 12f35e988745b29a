// A side's chance of winning a battle from a position, with a draw as half a win. It is a logistic function
// of a few measures of each side, fitted to games between the bots by tests/bench/fit_chance.c.
#pragma once

#include "server/rules/ruleset.h"

enum { MEASURES_MAX = 32 };

// One ruleset's.
typedef struct {
    int count;
    const double *weights;

    // Fills in one side's measures, which start zeroed, from what the two sides know between them.
    void (*measure)(const Outlook sides[SIDES], int side, double *measures);
} ChanceModel;

// NULL if none has been fitted, as for a campaign.
const ChanceModel *chance_model_of(const Ruleset *ruleset);

// The first side's measures less the second's, in a game that has started and is not over.
void chance_measure(const Ruleset *ruleset, const json_t *scenario, const Truth *truth,
                    double measures[MEASURES_MAX]);

// It reads both sides' secrets, so the truth must be a sampled one or a finished game's. Once the rules have
// ended the game it is 0, 1 or a half.
double chance_of_winning(const Ruleset *ruleset, const json_t *scenario, const Truth *truth, int side);
