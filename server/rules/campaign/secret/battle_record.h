// What the campaign keeps of a battle. It is plain data, and is copied by value.
#pragma once

#include "server/rules/campaign/known/belief.h"

enum { BATTLE_NAME_SIZE = 48 }; // which both rulesets take. A longer name is cut

// The stands of one unit in one force. It is a unit of the battle's scenario.
typedef struct {
    Seat seat;
    int force; // by number
    int unit;
    int part; // how many of the commander's earlier forces, here or elsewhere, had stands of the unit
    int stands;
    int came_from; // a place, or NONE
    bool waiting;  // it was there before the battle
    bool dug_in;
    bool in_ambush; // and was not found

    // With the above, enough to put the force back if it is wiped out in error.
    char force_name[NAME_SIZE];
    bool headquarters;
    OrderKind idle;
    Choice on_contact;

    // These follow from the roster, and are not saved: see fight_name_units.
    char name[BATTLE_NAME_SIZE];
    Troop type;

    int lost;    // as the result has it
    int taken;   // from the commander's troops, which is fewer if the umpire has removed them meanwhile
    int mending; // of those, how many are to come back,
    int mended;  // and how many have
} Contingent;

typedef struct {
    int side;
    Seats commanders;
    Contingent contingents[BATTLE_UNITS_MAX];
    int count;
    int breaks_at; // the stands that it will lose before it gives way
} Host;

// In the truth's Engagement.
typedef struct {
    int turn; // in which it was joined; 0 if there was no battle
    bool skirmish;
    int seed;
    Host hosts[SIDES]; // in the order of the campaign's sides, which is that of the battle's
    Seat attacker;
    Method method;
    int chosen_in; // the turn
    Seats delegating;
    char game[BATTLE_GAME_SIZE];

    int settled_in; // the turn; 0 until then
    Seat winner;    // or NO_SEAT
    int recovery;   // as it then was
} BattleRecord;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable
#define FOR_CONTINGENTS(each, host)                                                                          \
    for (Contingent *each = (Contingent *)(host)->contingents; each < (host)->contingents + (host)->count;   \
         each++)
// NOLINTEND(bugprone-macro-parentheses)
