// What a battle's rules offer so that a side can have several players. The referee lets a side's first player
// deal its units among them, and lets a player who leaves hand his to a team-mate.
//
// Such a battle's resolved scenario lists its seats as `commanders`, side by side, each with a `role`, a
// `name`, and the role of its `side`.
#pragma once

#include "server/rules/ruleset.h"

enum { TEAM_UNITS_MAX = 96 };

// What is dealt as one: a unit, or a man.
typedef struct {
    const char *name; // it lasts as long as the outlook
    Seat commander;
} TeamUnit;

struct Teams {
    // Those of the viewer's own side, in an order that never changes, before the start too. Returns how many.
    int (*units)(Outlook outlook, TeamUnit units[TEAM_UNITS_MAX]);

    // Gives each of the side's units, in that order, to one of its seats. It may come before the start, in
    // the set-up, or before the side's first order in play. It tells nobody.
    void (*deal)(Truth *truth, int side, const Seat *commanders);

    // At any time before the end, gives all that a seat commands, knows and is being asked to a team-mate.
    // The game never waits for that seat again.
    void (*hand_over)(Truth *truth, Seat leaver, Seat heir, Dice *dice, EventSink *sink);
};

// Who has a unit until it is dealt. `command` is the one that the scenario suggests, from 1 to TEAM_MAX, and
// commands go round the side's seats. If it is 0, the side's `count` units are shared out in runs.
Seat teams_suggest(Seating seating, int side, int command, int unit, int count);
