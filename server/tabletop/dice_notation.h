// Dice as players write them: 2d6+1, d100, 4d6kh3.
#pragma once

#include "common/refusal.h"
#include "server/rules/dice.h"

#include <jansson.h>

enum { THROW_TERMS_MAX = 8, THROW_DICE_MAX = 100 };

typedef struct {
    int sign;
    int count; // of dice, or with no sides a plain number
    int sides;
    int kept;
    bool keeps_lowest;
} ThrowTerm;

typedef struct {
    ThrowTerm terms[THROW_TERMS_MAX];
    int count;
} Throw;

bool throw_read(const char *notation, Throw *throw, Refusal *refusal);

// Adds the dice to the event's `rolls`, and returns the total.
int throw_roll(const Throw *throw, Dice *dice, Stream stream, json_t *event);
