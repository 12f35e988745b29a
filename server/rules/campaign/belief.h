// What is public, and what one commander knows. Nothing here leads to the truth.
#pragma once

#include "server/rules/campaign/battle_record.h"
#include "server/rules/campaign/troops.h"

enum {
    SIGHTINGS_MAX = 64, // on one commander's map; the oldest make way
    CONTACTS_MAX = 2 * FORCES_MAX,
};

typedef enum {
    STAGE_MUSTER,  // a seat is still free
    STAGE_ORDERS,  // contacts are chosen and battles fought now too, so that nobody else waits for them
    STAGE_CLOSED,  // the umpire has the orders
    STAGE_REVIEW,  // the day is marched, and the umpire has not published it
    STAGE_CLOSING, // the last day is published, and its contacts may still be fought
    STAGE_OVER,
} Stage;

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

// JSON here is in the view's form. It is shared between copies, so it is replaced and never changed.
typedef struct {
    Troops troops; // as last published, with his orders since
    Sighting sightings[SIGHTINGS_MAX];
    int sighting_count;
    int last_sighting;
    int looked[SITES_MAX];   // the hour of his latest news of each
    int holders[PLACES_MAX]; // as of then
    Contact contacts[CONTACTS_MAX];
    int contact_count;
    int last_contact;
    int seen_to_fall[CAMPAIGN_SIDES_MAX]; // each enemy's stands, in all his battles
    char note[PROSE_SIZE];                // for the umpire, this turn
    json_t *reports;                      // by turn
    json_t *letters;                      // by handle: those that he wrote, received and captured
    int last_letter;
} Belief;

typedef struct {
    const Theatre *theatre;
    const Noticeboard *board;
    const Belief *belief; // NULL for the spectators
    Seat seat;
} Standpoint;
