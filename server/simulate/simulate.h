// Plays many games between bots, on several threads, and reports how they went.
#pragma once

#include "server/simulate/match.h"

#include <stdio.h>

enum {
    SIMULATE_GAMES_MAX = 1000000,
    SIMULATE_JOBS_MAX = 256,
    SIMULATE_COMMAND_LIMIT = 20000, // far beyond any game that is getting anywhere
};

typedef struct {
    Fixture fixture;
    int games;
    int seed;
    int jobs; // threads; 0 for one a core. The report is the same for any number.

    // Optional. Called after each game, from one thread at a time.
    void (*progress)(int played, int games);
} Simulation;

// For the game of that number, from 0, so that a trial plays the same games as `simulate`.
static inline uint64_t simulation_seed(const Simulation *simulation, int game) {
    return (uint64_t)simulation->seed << 32 | (uint64_t)game;
}

// The report that docs/computer.md describes, owned by the caller.
json_t *simulate(const Simulation *simulation);

// The same report, for people.
void simulate_print(FILE *out, const json_t *report);
