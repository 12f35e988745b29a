#include "server/computer/tupara/weights.h"

static const Weights KEEN = {
    .secrecy = 0.12,
    .pivot = 0.15,
    .recovery = 0.4,
    .discovery = 0.55,
    .sally = 0.3,
    .melee = 1,
    .at_commander = 1,
    .at_support = 1,
    .fights_until = 4,
    .garrison = 100,
    .crowding = 25,
    .spacing = 3,
};

static const Weights THOROUGH_ATTACK = {
    .secrecy = 0.12,
    .pivot = 0.3,
    .recovery = 0.6,
    .idle = 0.15,
    .discovery = 0.9,
    .melee = 1.5,
    .at_commander = 1,
    .at_support = 2,
    .fights_until = 5,
    .crowding = 25,
    .spacing = 3,
};

// Spread out, it brings fire from several sides on whoever faces one of its units.
static const Weights THOROUGH_DEFENCE = {
    .pivot = 0.3,
    .recovery = 0.6,
    .discovery = 0.55,
    .sally = 1,
    .melee = 0.7,
    .at_commander = 1.5,
    .at_support = 2,
    .garrison = 250,
    .crowding = 70,
    .spacing = 7,
};

const Weights *weights_for(bool thorough, bool attacking) {
    return !thorough ? &KEEN : attacking ? &THOROUGH_ATTACK : &THOROUGH_DEFENCE;
}
