// Which parts of a viewer's view are surely the same at two moments, and so need not be drawn to find what
// has changed. Whatever a part is drawn from must be compared here; random play fails if something is not.
#pragma once

#include "server/rules/skirmish/known/knowledge.h"

// All false has everything drawn.
typedef struct {
    bool ground;
    bool setup_marks; // but for those of counters
    bool counters[COUNTERS_MAX];
    bool horses[HORSES_MAX];
    bool figures[MEN_MAX];
    bool panels[MEN_MAX]; // but for `card_turned`
    bool cards_turned[MEN_MAX];
    bool deck;
    bool action_cards;
    bool goals;
    bool status;
} Likeness;

extern const Likeness UNLIKE;

Likeness likeness_of(Known one, Known other);
