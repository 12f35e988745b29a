// The rules' only source of chance. The referee supplies keyed dice; tests supply scripted ones.
#pragma once

#include "server/rules/seat.h"

// Each stream has its own counter, so that a hidden roll never shifts one that a player sees.
typedef int Stream;

enum {
    STREAM_PUBLIC,  // rolls that everybody sees
    STREAM_SHUFFLE, // cards, counters and layouts
    STREAM_SECRET,  // the first of the seats' own streams, and the umpire's
    STREAMS = STREAM_SECRET + HOLDERS,
};

enum { DIE_FACES = 6, DIE_SIDES_MAX = 1000000 };

typedef enum { DRAW_DIE, DRAW_PICK } DrawKind;

// Embed this first in a struct that holds the source's state.
typedef struct Dice Dice;
struct Dice {
    int (*draw)(Dice *dice, DrawKind kind, Stream stream, int count); // from 0 to count - 1
};

static inline Stream stream_of(Seat seat) {
    return STREAM_SECRET + seat;
}

// One six-sided die.
int dice_roll(Dice *dice, Stream stream);
void dice_roll_many(Dice *dice, Stream stream, int *faces, int count);

// One die of 2 to DIE_SIDES_MAX sides.
int dice_roll_sided(Dice *dice, Stream stream, int sides);

// From 0 to count - 1: a card, a place, a choice made for a player.
int dice_pick(Dice *dice, Stream stream, int count);
int dice_between(Dice *dice, Stream stream, int low, int high);
void dice_shuffle(Dice *dice, Stream stream, int *items, int count);

// How many of the faces show from `low` to `high`.
int dice_count(const int *faces, int count, int low, int high);

// The chance of exactly `hits` among `count` dice that each hit with chance `each`.
double dice_chance(int count, int hits, double each);
