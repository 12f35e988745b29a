#include "server/computer/tupara/weights.h"

static const Weights KEEN = {
    .secrecy = 0.12,
    .suppression = 0.45,
    .pivot = 0.15,
    .recovery = 0.4,
    .unpinning = 0.03,
    .discovery = 0.55,
    .sally = 0.3,
    .commander = 1.5,
    .at_support = 1,
    .actions = 10,
    .shelter = 70,
    .field = 1,
    .garrison = 100,
    .crowding = 25,
    .spacing = 3,
};

// It has the numbers, and so can afford to trade stands. It starts as far forward as it can, cover or none.
static const Weights THOROUGH_ATTACK = {
    .suppression = 0.55,
    .pivot = 0.45,
    .recovery = 1,
    .unpinning = 0.04,
    .idle = 0.2,
    .discovery = 0.35,
    .commander = 1.5,
    .at_support = 2.5,
    .actions = 40,
    .crowding = 50,
    .spacing = 3,
    .moves = {{.fire_now = 1.1, .fire_later = 1.6, .reply = 0.45, .company = 0.2, .staying = 0.1},
              .progress = 0.002,
              .urge = 1.6,
              .ambush = 3,
              .hazard = 3,
              .halt = 0.23,
              .pin = 0.02,
              .joining = 0.6,
              .legs = 10},
    .fights = {.kill = 0.9, .loss = 0.7, .at_support = 0.7, .objective = 0.35},
};

// Spread out, it brings fire from several sides on whoever faces one of its units.
static const Weights THOROUGH_DEFENCE = {
    .suppression = 0.4,
    .pivot = 0.45,
    .recovery = 0.8,
    .unpinning = 0.01,
    .discovery = 0.55,
    .sally = 0.75,
    .commander = 0.8,
    .at_support = 0.4,
    .actions = 14,
    .shelter = 70,
    .field = 6,
    .open_field = true,
    .garrison = 300,
    .crowding = 35,
    .spacing = 7,
    .moves = {{.fire_now = 0.3,
               .fire_later = 0.8,
               .reply = 2,
               .company = 0.08,
               .garrison = 2,
               .staying = 0.2,
               .hiding = 0.2},
              .urge = 1,
              .hazard = 0.6,
              .halt = 0.58,
              .pin = 0.11,
              .joining = 0.3,
              .manning = 0.3,
              .legs = 6},
    .fights = {.kill = 1, .loss = 3.5, .at_support = 0.3, .objective = 0.5},
};

const Weights *weights_for(bool thorough, bool attacking) {
    return !thorough ? &KEEN : attacking ? &THOROUGH_ATTACK : &THOROUGH_DEFENCE;
}
