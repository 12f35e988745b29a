// What a ruleset supplies in order to inherit the random-play suite. The leak test adds leak.h.
#pragma once

#include "tests/properties/probes.h"

#define UMPIRES_VERBS                                                                                        \
    "move_piece", "add_piece", "remove_piece", "set_state", "reinforce", "reveal_piece", "plant_contact",    \
        "withdraw_contact"

// Some games to play. In one with an umpire, he throws in acts at random.
typedef struct {
    const char *scenario; // a stock name
    const char *patch;    // for scenario_patched; small, crowded tables reach the rarer rules sooner
    int games;            // 0 for a trial that is played only under KOHU_THOROUGH
    BotKind bots;
} Trial;

typedef struct {
    const Trial *trials;      // ending with one that has no scenario
    int commands_max;         // within which every game must end
    const char *const *verbs; // each must come up in the trials, or they prove too little

    // Optional, in place of probe_happening, for a game without courtesies. Twins are short-lived, so for
    // them it must move on `briskly`.
    bool (*happening)(Sitting *sitting, Rng *rng, bool briskly, Happening *next);

    // A silent server would pass the leak test. NULL if the view shows all that the rules say he sees;
    // otherwise what is missing.
    const char *(*overlooked)(const Truth *truth, Seat viewer, const json_t *view);

    // Optional, for commands that hold pointers, and so cannot be compared byte for byte.
    bool (*are_same_command)(const AnyCommand *one, const AnyCommand *other);
} Rig;

static inline bool rig_happening(const Rig *rig, Sitting *sitting, Rng *rng, bool briskly, Happening *next) {
    return rig->happening ? rig->happening(sitting, rng, briskly, next) : probe_happening(sitting, rng, next);
}

// KOHU_THOROUGH=20 in the environment asks for twenty times as many games. Without it, this is 0.
int thoroughness(void);

// KOHU_SEED=100 asks the leak test and random play for other games. Without it, this is 0.
uint64_t first_seed(void);

int trial_games(const Trial *trial);

// Asserts that games end, there is no dead end, a refusal changes nothing, saving and loading at every step
// changes nothing, patches add up to the view, and what ought to be seen is seen.
void random_play(const Rig *rig);
