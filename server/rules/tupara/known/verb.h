// A command, from being offered to being carried out. Only `resolve` is given the truth, so nothing that is
// offered, refused or previewed can depend on a secret.
#pragma once

#include "server/rules/tupara/known/melee.h"
#include "server/rules/tupara/secret/report.h"

#define IN_STAGE(stage) (1U << (stage))

// A command, read and found legal. Each verb fills in what it needs.
typedef struct {
    int stand;
    int works;
    Party party;
    bool with_company; // the order is for more than one stand
    int target;        // an enemy's number
    int feature;
    int pace;
    Point asked; // where the player pointed
    Heading facing;
    Item item;
    Point places[PARTY_MAX]; // for the party
    StandingOrder order;
    Manoeuvre manoeuvre;
    Melee melee;
} Plan;

// Whether a stand could do a thing at all, whatever the details.
typedef bool Aptitude(Viewpoint view, int stand, Refusal *refusal);

typedef struct {
    const char *name;
    unsigned stages;
    bool is_action; // counts toward the initiative's limit
    bool any_time;  // needs no prompt

    Aptitude *may;                                           // NULL unless its `piece` is always a stand
    bool (*plan)(Viewpoint view, Field command, Plan *plan); // NULL if there is no more to read
    void (*preview)(Viewpoint view, const Plan *plan, json_t *answer);
    void (*resolve)(const Umpire *umpire, Seat seat, const Plan *plan);
    void (*offer)(Viewpoint view, int stand, json_t *answer); // for a stand that `may`; can be NULL
} Verb;

extern const Verb VERB_PLACE, VERB_BUY, VERB_SELL, VERB_AUTO_DEPLOY, VERB_READY;
extern const Verb VERB_MOVE, VERB_RETREAT, VERB_PIVOT, VERB_STAND_UP, VERB_GO_PRONE;
extern const Verb VERB_FIRE, VERB_RECON, VERB_BOMBARD, VERB_SEARCH, VERB_RALLY, VERB_PROMOTE;
extern const Verb VERB_QUEUE, VERB_UNQUEUE, VERB_RUN_QUEUE;
extern const Verb VERB_ASSAULT, VERB_FIGHT, VERB_PAIR;
extern const Verb VERB_REVEAL, VERB_SNEAK, VERB_HIDE, VERB_PASS;
extern const Verb VERB_REACT, VERB_HOLD_FIRE, VERB_BY_ORDERS, VERB_ORDER;

// The command's verb with its plan, or NULL with a refusal.
const Verb *verb_plan(Viewpoint view, const json_t *command, Plan *plan, Refusal *refusal);

// Adds what the stand can do now to the answer: by the verb of that name, or by all if it is NULL.
void verb_offer_all(Viewpoint view, int stand, const char *only, json_t *answer);

// Whether the game is waiting for this seat.
bool seat_is_asked(const Board *board, Seat seat);

// An option whose command names the stand.
json_t *verb_option(json_t *answer, const char *verb, int stand, const char *label, const char *hint);

// The same, with "together": true.
json_t *verb_unit_option(json_t *answer, const char *verb, int stand, const char *label, const char *hint);

// Shows in a preview where a piece would be put. `handle` may be NULL.
void verb_mark_placement(json_t *answer, const char *handle, Point at, Heading facing);

// Refuses with "STAND why".
bool refuse_stand(Refusal *refusal, Viewpoint view, int stand, const char *why);

bool is_apt(Aptitude *may, Viewpoint view, int stand);

// The leader and its company.
typedef struct {
    Party party;
    bool exact; // they were named, so one that cannot take part is a refusal rather than left out
} Called;

// Reads `with` or `together`.
Called called_read(Viewpoint view, Field command, int leader);

// The leader and the rest of its unit on the table.
Called called_unit(Viewpoint view, int leader);

// Takes out the member at that place. If he was named, or is the leader, `why` becomes the refusal.
void called_drop(Called *called, int place, const Refusal *why, Refusal *refusal);
