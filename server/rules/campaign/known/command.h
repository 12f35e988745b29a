// A commander's commands. Each is planned from his belief alone, for its check, its preview and its effect.
#pragma once

#include "server/rules/campaign/known/belief.h"

enum { VIA_MAX = 16 };

typedef enum {
    // Orders to forces. The first six have the number of the OrderKind that they give, less one.
    VERB_HOLD,
    VERB_MARCH,
    VERB_SCOUT,
    VERB_AMBUSH,
    VERB_DIG_IN,
    VERB_JOIN,
    VERB_SPLIT,
    VERB_DECOY,
    VERB_DISBAND,
    VERB_STANDING,

    VERB_LETTER,
    VERB_RECALL,
    VERB_NOTE,
    VERB_DELEGATE,
    VERB_CHOOSE,
    VERB_READY,
    VERB_UNREADY,
    CAMPAIGN_VERBS,
} CampaignVerb;

// Forces, sightings, contacts and letters go by their numbers. Texts are borrowed.
typedef struct {
    CampaignVerb verb;
    int turn; // that it is meant for, or 0 for whichever it is

    int force;
    int target; // the force to join
    bool moves; // it has a `to`
    Spot to;
    int via[VIA_MAX]; // places
    int via_count;
    const char *name;    // of a new force, or NULL
    int take[UNITS_MAX]; // the stands to split off
    bool headquarters;   // he goes with them
    int pose;            // a decoy's; 0 for its parent's stands
    OrderKind idle;      // standing orders. Either may be 0, to leave it as it is
    Choice choice;       // which is also his answer to a contact

    int subject; // a contact or a letter
    bool undo;
    Seat addressee;
    const char *text;
    int enclose[ENCLOSURES_MAX];
    int enclose_count;
} Command;

_Static_assert(sizeof(Command) <= COMMAND_SIZE, "A command must fit in an AnyCommand");

// What a command that is allowed would do.
typedef struct {
    const Command *command;
    Troops troops; // his, as it leaves them
    int force;     // the number of the force whose order is set or made, or 0
} Intent;

static inline bool verb_is_an_order(CampaignVerb verb) {
    return verb < VERB_LETTER;
}

static inline OrderKind verb_task(CampaignVerb verb) {
    return (OrderKind)(verb + 1);
}

static inline CampaignVerb verb_for_task(OrderKind task) {
    return (CampaignVerb)(task - 1);
}

// The refusal may be UNHEARD.
bool command_is_timely(const Noticeboard *board, const Command *command, Refusal *refusal);
bool command_plan(Standpoint view, const Command *command, Intent *intent, Refusal *refusal);

// The parts of that for an order to a force.
bool order_suits_force(Standpoint view, const Command *command, Refusal *refusal);
bool order_plan(Standpoint view, Intent *intent, Refusal *refusal);

// He is not asked for his orders while he waits on an enemy's choice or a battle.
bool commander_is_asked(Standpoint view);
int commander_decoys_left(Standpoint view);
int commander_letters_left(Standpoint view);

// As Ruleset's `legal_actions`.
int campaign_legal_actions(Outlook outlook, Rng *rng, AnyCommand *commands, int room);
