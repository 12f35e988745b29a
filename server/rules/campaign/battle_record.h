// What the campaign keeps of a battle. It is plain data, and is copied by value.
#pragma once

#include "common/archive.h"
#include "server/rules/campaign/troops.h"
#include "server/rules/front.h"

typedef enum { METHOD_UNCHOSEN, METHOD_ONLINE, METHOD_BOTS, METHOD_TABLE } Method;

extern const char *const METHOD_WORDS[];

// The umpire's, which begin as the campaign's options.
typedef struct {
    Method method; // of each new battle
    int recovery;  // the percentage of losses that come back
} BattleSettings;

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
    Host hosts[SIDES]; // in the order of the campaign's sides, which is that of the battle's seats
    Seat attacker;
    Method method;
    int chosen_in; // the turn
    Seats delegating;
    char game[BATTLE_GAME_SIZE];

    int settled_in; // the turn; 0 until then
    Seat winner;    // or NO_SEAT
    int recovery;   // as it then was
} BattleRecord;

// In a commander's Contact.
typedef struct {
    int turn;
    bool skirmish;
    int attacker; // a side
    Method method;
    bool delegated;
    char game[BATTLE_GAME_SIZE];
    bool settled;
    bool called_off;       // settled, with no result
    int winner;            // a side, or NONE
    int stands[UNITS_MAX]; // his own, by unit
    int lost[UNITS_MAX];
    int enemy_lost; // as they were seen to fall
    int settled_in; // the turn
} BattleNews;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable
#define FOR_CONTINGENTS(each, host)                                                                          \
    for (Contingent *each = (Contingent *)(host)->contingents; each < (host)->contingents + (host)->count;   \
         each++)
// NOLINTEND(bugprone-macro-parentheses)

BattleSettings fight_first_settings(const json_t *options);

void fight_archive_settings(Archive *archive, void *settings);
void fight_archive_record(Archive *archive, void *record);
void fight_archive_news(Archive *archive, void *news);
