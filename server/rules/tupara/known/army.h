// What one side alone knows: its own stands and works, its orders, and where it has looked.
#pragma once

#include "server/rules/ruleset.h"
#include "server/rules/tupara/known/board.h"

// Refuses by the rules, and works out none of the words if nobody will read them.
#define ILLEGAL(refusal, ...) (!refused(refusal) && refuse(refusal, "illegal", __VA_ARGS__))

enum {
    QUEUE_MAX = 12,
    GLIMPSES_MAX = 12, // then the oldest makes way
    GLIMPSE_SIZE = TROOP_NAME_MAX + 1,
};

typedef enum {
    ON_TABLE,
    UNDER_GHOST, // its unit is moving as a marker
    IN_RESERVE,  // yet to arrive, or a marker that is not in use
    GONE,
    PHANTOM,      // in view, but not there: see phantoms.h
    REMOVED,      // by the umpire, so that it is no loss
    EXITED,       // it has left the table, and is no loss
    OUT_OF_SIGHT, // a team-mate's, to a commander who has only his own eyes. The truth has none
    PRESENCES,
} Presence;

typedef enum { ORDER_USUAL, ORDER_HOLD, ORDER_SIGHT, ORDER_OPEN, ORDER_AMBUSH, ORDER_AREA, ORDERS } OrderKind;

typedef struct {
    OrderKind kind;
    Disc area;
} StandingOrder;

typedef struct {
    Base base;
    Presence presence;
    int unit; // NONE for a bought sniper or a dummy
    int ordinal;
    int number; // of its Sighting; 0 while it is hidden
    int rally_bonus;
    StandingOrder order;
    bool fixed; // placed by the scenario
    bool bought;
    bool planted; // by the umpire, as a false contact
    bool no_fire;
    bool fired;      // in this initiative of its own
    bool sprung;     // has fired from where it stands, so has no ambush die
    uint8_t command; // which of its side's it belongs to
    int moves;       // in this initiative
    int missions;    // that it has fired
    int fired_in;    // the last initiative in which it fired at all
    int ambushed_in; // the last in which it was fired on from hiding
} Stand;

typedef struct {
    bool fired;
    int company;       // its place among the companies seen, or NONE
    int leaderless_in; // the initiative in which its command stand fell
} Unit;

typedef struct {
    Works works;
    int number; // of its SeenWorks; 0 while it is camouflaged
    int zone;   // NONE for any
    bool open;  // never camouflaged
    bool fixed;
    bool bought;
    bool gone;
} OwnWorks;

// One stand's share of a move.
typedef struct {
    int stand;
    Segment path;
    Heading facing;
    int target;     // the number of the enemy that it ends in contact with, or 0
    bool in_column; // fights if the head of its column makes contact
    bool climbs;
    bool vanishes; // into camouflaged works; known once it has set off
} Leg;

// The action under way, one leg at a time.
typedef struct {
    Gait gait;
    Leg legs[PARTY_MAX];
    int count;
    int next;
    bool stopped;   // by fire that suppressed or killed
    bool baulked;   // by a failed climb
    bool mined;     // so badly that the action ends at once, which is why this is never saved
    bool surprised; // by what it walked into
} Manoeuvre;

// Stands that act together, by index.
typedef struct {
    int stands[PARTY_MAX];
    int count;
} Party;

// Fire at a mover. No firers means that it is held.
typedef struct {
    Party firers;
    int pace;
} Reaction;

typedef struct {
    Party party; // its leader first
    Point to;
} QueuedMove;

// 6.2: what he has answered for the rest of the stands that move by the enemy's latest order.
typedef enum { GROUP_UNANSWERED, GROUP_BY_ORDERS, GROUP_HOLD_FIRE } GroupAnswer;

// What one command has done and means to do.
typedef struct {
    bool arranged; // by hand, since Kohu last deployed it
    int actions;   // in this initiative. Not public, since some are unseen
    QueuedMove queue[QUEUE_MAX];
    int queued;
    bool has_reacted; // and the pause goes on, for its fixed length or for a team-mate
    Reaction reaction;
    GroupAnswer group_answer;
} Agenda;

// Something of the enemy's that the umpire has let this side alone see, or think that it saw.
typedef struct {
    Point at;
    char what[GLIMPSE_SIZE];
    int time;
    int number; // from 1; 0 for a free slot
} Glimpse;

// What the scenario says of a unit.
typedef struct {
    const char *name;
    int zone; // NONE for any
    bool hidden;
    int missions; // of each stand that fires them, or 0 for what its type has
    int arrives;  // a time, or NONE
    int roll;     // that it needs from then on, or 0
    Point entry;
} UnitEntry;

typedef struct {
    const TroopTypes *types;
    UnitEntry units[UNITS_MAX];
    int unit_count;
    bool may_buy[ITEMS];
    TermList terms; // those that the enemy is not told, with any limit on its own losses
} Roster;

typedef struct {
    const Roster *roster;          // its own, and nobody else's
    const TermList *guessed_terms; // in place of the roster's, for an army that is made up; or NULL
    Stand stands[STANDS_MAX];
    int stand_count;
    Unit units[UNITS_MAX];
    int raised; // units that the umpire has added, which follow the roster's
    char raised_names[UNITS_MAX][NAME_SIZE];
    OwnWorks works[WORKS_MAX];
    int works_count;
    int points;
    int senior;       // the command of its first remaining player, who has the points and the works
    int lot;          // of its victory terms, from 1; 0 if it has drawn none
    TermsMemory held; // as it saw it
    Manoeuvre manoeuvre;
    Agenda agendas[TEAM_MAX];
    FeatureSet cleared;
    FeatureSet searched; // in this initiative
    int searches[FEATURES_MAX];
    Glimpse glimpses[GLIMPSES_MAX];
    int glimpses_given;
} Army;

// All that one viewer knows. Whatever takes only this cannot depend on a secret.
typedef struct {
    const Board *board;
    const Army *army; // NULL for the spectators
    Seat side;        // or SPECTATORS
    int command;      // which of the side's is his
} Viewpoint;

Viewpoint viewpoint_of(Outlook outlook);

// For what does not depend on which of the side's players is looking.
static inline Viewpoint viewpoint_of_side(const Board *board, const Army *army, Seat side) {
    return (Viewpoint){board, army, side, army != NULL ? army->senior : 0};
}

// The rest of these are not for the spectators.
static inline Seat viewpoint_seat(Viewpoint view) {
    return ground_seat(view.board->ground, view.side, view.command);
}

static inline const Agenda *viewpoint_agenda(Viewpoint view) {
    return &view.army->agendas[view.command];
}

// The board's, except that only a command with men in contact is pressing an assault.
Stage viewpoint_stage(Viewpoint view);

// The game is waiting for him, and he has not answered.
bool viewpoint_is_prompted(Viewpoint view);

extern const char *const ORDER_WORDS[];

static inline const TermList *army_secret_terms(const Army *army) {
    return army->guessed_terms != NULL ? army->guessed_terms : &army->roster->terms;
}

// Reads a side's secret part of the scenario into its roster and its army before deployment.
void army_read(Army *army, Roster *roster, const Ground *ground, Seat seat, Field side);

// A stand that belongs to no unit: a sniper or a dummy.
Stand army_recruit(const Army *army, Troop troop, Heading facing);

// On the table, and not a marker.
bool stand_is_present(const Stand *stand);
bool stand_is_hidden(const Stand *stand);
bool stand_is_dummy(const Stand *stand);
bool stand_is_gone(const Stand *stand);

// Counts it among the side's losses or those who have left by an exit, if it is either.
void shown_count_departure(const Table *rules, Shown *shown, const Stand *stand);

// Nobody else can stand where it is.
static inline bool stand_takes_room(const Stand *stand) {
    return stand->presence == ON_TABLE || stand->presence == PHANTOM;
}

// Whether it could start hidden there.
bool stand_could_hide(const Ground *ground, const Stand *stand, Point at);

// A sniper or a dummy has to, whatever its side does.
static inline bool stand_must_hide(const Table *rules, const Stand *stand) {
    return stand->unit == NONE || type_of(rules, &stand->base)->starts_hidden;
}

// Whether it will be hidden when play begins.
bool stand_starts_hidden(const Ground *ground, const Army *army, const Stand *stand);

// He is a player, and the game has started.
bool viewpoint_has_pieces(Viewpoint view);

// Whether the viewer's side has a piece of that index on the table, as far as he can see.
bool owns_stand(Viewpoint view, int index);
bool owns_works(Viewpoint view, int index);

// Whether one of his side's stands is on the table, and takes his own orders.
static inline bool commands_stand(Viewpoint view, int index) {
    return view.army->stands[index].presence == ON_TABLE && view.army->stands[index].command == view.command;
}

// 16.1 and 16.11. A false Ghost is a dummy like any other.
static inline bool stand_spots(const Stand *stand) {
    return stand->presence == ON_TABLE && (!stand->planted || stand_is_dummy(stand));
}

// Whether he sees what one of his side's stands sees (16.1, 18).
static inline bool stand_spots_for(Viewpoint view, int index) {
    const Stand *stand = &view.army->stands[index];
    return stand_spots(stand) && (!view.board->rules->options.own_eyes || stand->command == view.command);
}

// 17.6
static inline bool commands_works(Viewpoint view) {
    return view.army->senior == view.command;
}

static inline const TroopType *army_type_of(const Army *army, int stand) {
    return &army->roster->types->rows[army->stands[stand].base.troop];
}

// Both are of one unit, and of types that act with it.
bool stands_are_comrades(const Table *rules, const Stand *a, const Stand *b);

// NONE if they are not limited.
int stand_missions_left(Viewpoint view, int stand);

// The stand in view under that number, or NONE.
int army_numbered(const Army *army, int number);

// The unit's living command stand, or NONE.
int army_commander(const Army *army, int unit);

// The stand that says what the unit's stands are like and whose they are, or NONE. A leader does only if
// there is no other.
int army_first_of_unit(const Army *army, int unit);

// The scenario's units, and then the umpire's.
int army_unit_count(const Army *army);
const char *army_unit_name(const Army *army, int unit);

// The unit's stands in that state, its command stand first.
Party army_unit_stands(const Army *army, int unit, Presence presence);

// A unit at a glance.
typedef struct {
    Troop troop;           // of its first stand
    int commander;         // as army_commander
    int counts[PRESENCES]; // of its stands, without its Ghost
} UnitSummary;

// One for each of its units.
void army_summarize(const Army *army, UnitSummary summaries[UNITS_MAX]);

void army_ranks(const Army *army, Ranks *ranks);

// Where the stand comes in the party, or NONE.
int party_place(const Party *party, int stand);
bool party_holds(const Party *party, int stand);

// Adds the stand, keeping all but the first `kept` in the order of their places on the table.
void party_insert(Party *party, const Army *army, int stand, int kept);
