// What is public, and what one commander knows. Nothing here leads to the truth.
#pragma once

#include "server/rules/campaign/known/troops.h"
#include "server/rules/ruleset.h"

enum {
    SIGHTINGS_MAX = 64, // on one commander's map; the oldest make way
    CONTACTS_MAX = 2 * FORCES_MAX,
    ENCLOSURES_MAX = 16, // sightings in one letter
};

typedef enum {
    STAGE_MUSTER,  // a seat is still free
    STAGE_ORDERS,  // contacts are chosen and battles fought now too, so that nobody else waits for them
    STAGE_CLOSED,  // the umpire has the orders
    STAGE_REVIEW,  // the day is marched, and the umpire has not published it
    STAGE_CLOSING, // the last day is published, and its contacts may still be fought
    STAGE_OVER,
} Stage;

// The stages in which something may be done.
typedef enum {
    WHILE_ORDERS = 1 << STAGE_ORDERS,
    WHILE_OPEN = WHILE_ORDERS | 1 << STAGE_CLOSING,
    BEFORE_MARCH = WHILE_ORDERS | 1 << STAGE_CLOSED,
    BEFORE_PUBLISHING = BEFORE_MARCH | 1 << STAGE_REVIEW,
    WHILE_PLAYING = WHILE_OPEN | BEFORE_PUBLISHING,
} When;

static inline bool stage_is(Stage stage, When when) {
    return (when & 1 << stage) != 0;
}

typedef struct {
    const Theatre *theatre;
    Stage stage;
    int turn;
    int hour; // hours of daylight from the first dawn to the last dusk that was published
    bool ready[SEATS_MAX];
    json_t *ending; // once it is over: the outcome, the history and the letters that never arrived
} Noticeboard;

typedef enum { ARM_FOOT = 1, ARM_HORSE = 2, ARM_GUNS = 4, ALL_ARMS = 7 } Arms;
typedef enum { SEEN_HALTED, SEEN_MARCHING, SEEN_DUG_IN, SEEN_IN_AMBUSH, SEEN_DECOY } Activity;

// All the troops of one side on one spot, or of one ally, as somebody saw them.
typedef struct {
    int number; // its handle is s and this; given when it is received
    int track;  // the same while they stay in one commander's sight. Never shown
    Spot spot;
    int side;
    Seat commander; // for an ally, or NO_SEAT
    int stands;     // an estimate
    int arms;
    Activity activity;
    int toward; // the place that they were making for, or NONE
    int seen;
    int received;
    bool gone;   // he has later news of that site, without them
    Seat source; // whose men saw it
} Sighting;

typedef enum { CONTACT_CHOOSING, CONTACT_FIGHTING, CONTACT_SETTLED } ContactState;

// A battle, as one of its commanders knows it.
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
    int enemy_lost; // NONE if they could not be counted
    int settled_in; // the turn
} BattleNews;

// An engagement, as one of its commanders knows it.
typedef struct {
    int number; // its handle is c and this
    ContactState state;
    Spot spot;
    int hour;
    int enemy;     // a side
    int stands;    // an estimate, or 0 if he was ambushed
    bool ambushed; // by troops that his side had not found
    Choice choice;
    int forces[FORCES_MAX]; // his own, by number
    int force_count;
    BattleNews battle;
} Contact;

typedef struct {
    Sighting items[SIGHTINGS_MAX];
    int count;
} Sightings;

typedef struct {
    Contact items[CONTACTS_MAX];
    int count;
} Contacts;

// A letter that is waiting for its courier.
typedef struct {
    int number; // its handle is l and this
    Seat addressee;
} Unsent;

// JSON here is in the view's form. It is shared between copies, so it is replaced and never changed.
typedef struct {
    Troops troops; // as last published, with his orders since
    Sightings sightings;
    int last_sighting;
    int looked[SITES_MAX];   // the hour of his latest news of each
    int holders[PLACES_MAX]; // as of then
    Contacts contacts;
    int last_contact;
    int seen_to_fall[CAMPAIGN_SIDES_MAX]; // each enemy's stands, in all his battles
    char note[PROSE_SIZE];                // for the umpire, this turn
    json_t *reports;                      // by turn
    json_t *letters;                      // by handle: those that he wrote, received and captured
    int last_letter;
    Unsent unsent[LETTERS_MAX]; // among them
    int unsent_count;
} Belief;

// An Outlook, with its types.
typedef struct {
    const Theatre *theatre;
    const Noticeboard *board;
    const Belief *belief; // NULL for the spectators
    Seat seat;
} Standpoint;

// NOLINTBEGIN(bugprone-macro-parentheses): each declares its variable
#define FOR_SIGHTINGS(each, list)                                                                            \
    for (Sighting *each = (Sighting *)(list)->items; each < (list)->items + (list)->count; each++)
#define FOR_CONTACTS(each, list)                                                                             \
    for (const Contact *each = (list)->items; each < (list)->items + (list)->count; each++)
// NOLINTEND(bugprone-macro-parentheses)

static inline Standpoint standpoint_of(Outlook outlook) {
    const Noticeboard *board = outlook.board;
    return (Standpoint){board->theatre, board, outlook.knowledge, outlook.seat};
}

// The day that orders are for, or the last.
int board_day(const Noticeboard *board);
int board_days_published(const Noticeboard *board);
bool board_all_are_ready(const Noticeboard *board);

// Puts a sighting on his map, unless he has newer news of the same troops.
void belief_learn(Belief *belief, Sighting sighting);
void belief_look(Belief *belief, int site, int hour, int holder);
void belief_forget(Belief *belief, int before);

// NULL if he has none of that number.
const Sighting *belief_sighting(const Belief *belief, int number);
const Contact *belief_contact(const Belief *belief, int number);
const Unsent *belief_unsent(const Belief *belief, int number);

// The last of the contacts in which he has yet to choose, or NULL.
const Contact *belief_unanswered(const Belief *belief);
int belief_open_contacts(const Belief *belief);
