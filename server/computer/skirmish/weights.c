#include "server/computer/skirmish/weights.h"

static const Weights KEEN = {
    .disarming = 1.1,
    .load_turn = 0.04,
    .hidden_card = 0.6,
    .look = 0.13,
    .look_near_guns = 0.3,
    .watch = 0.18,
    .offence = 0.8,
    .caution = 0.25,
    .lure = 1.4,
    .shelter = 2.3,
    .closing = 0.95,
    .unrevealed = 0.42,
    .staggering = 0.3,
    .melee = 1,
    .approach = 20,
    .places_tried = 200,
};

static const Weights THOROUGH = {
    .disarming = 0.8,
    .load_turn = 0.022,
    .hidden_card = 0.43,
    .look = 0.15,
    .look_near_guns = 0.38,
    .look_in_peril = 0.21,
    .self_defence = 1.05,
    .watch = 0.07,
    .rank = 0.1,
    .offence = 0.75,
    .caution = 0.26,
    .lure = 1.1,
    .shelter = 1.3,
    .closing = 0.86,
    .unrevealed = 0.14,
    .staggering = 0.22,
    .melee = 1.35,
    .approach = 15,
    .places_tried = 1000,
};

const Weights *skirmish_weights(bool thorough) {
    return thorough ? &THOROUGH : &KEEN;
}
