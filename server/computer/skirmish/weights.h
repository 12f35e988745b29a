// The numbers by which the computer judges a skirmish. They were settled by playing it against itself.
#pragma once

#include <stdbool.h>

typedef struct {
    // Worths, beside 1 for a casualty.
    double disarming;      // felling a figure, who could shoot back
    double load_turn;      // a turn spent reloading
    double hidden_card;    // our last hidden man's turns with counters
    double look;           // finding a man under a counter
    double look_near_guns; // finding an enemy whom our guns are sure to fell
    double look_in_peril;  // finding a man of ours whom his guns are sure to fell
    double self_defence;   // revealing such a man, so that he can shoot back
    double watch;          // a first man on guard, even with no enemy in sight
    double rank;           // of each of a guard's ranks, which let him use more action cards

    // Multiples of a worth.
    double offence; // of the shots that a figure's place promises him
    double caution; // of the shots that it offers the enemy
    double lure;    // the same two, for a counter
    double shelter;
    double closing;    // of a shot that needs a move first
    double unrevealed; // of a figure's worth, while he is still under a counter
    double staggering; // of a lesser hit, beside a casualty
    double melee;

    int approach;     // in inches: how far off a shot loses most of its worth
    int places_tried; // for each counter in the set-up
} Weights;

const Weights *skirmish_weights(bool thorough);
