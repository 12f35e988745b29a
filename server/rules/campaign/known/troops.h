// One commander's troops: his roster, the forces among which its stands are shared, and their orders.
#pragma once

#include "common/text.h"
#include "server/rules/campaign/known/theatre.h"

enum {
    UNITS_MAX = 24,  // this and the next are for each commander
    FORCES_MAX = 12, // decoys included
    POSE_MAX = 40,   // stands that a decoy can pass for
    PATH_MAX_PLACES = PLACES_MAX,
};

// A line of the roster. It keeps its index for the whole campaign, and its stands may be in several forces.
// Those in forces, `recovering` and `lost` always add up to `mustered`.
typedef struct {
    char name[NAME_SIZE];
    Troop type;
    Quality quality;
    int mustered;
    int recovering;
    int lost;
} Unit;

typedef enum { NO_ORDER, HOLD, MARCH, SCOUT, AMBUSH, DIG_IN, JOIN, ORDER_KINDS } OrderKind;
typedef enum { UNCHOSEN, WITHDRAW, SCREEN, FIGHT } Choice; // from least to most bold

typedef struct {
    OrderKind kind;
    int path[PATH_MAX_PLACES]; // the places still to be reached, in turn
    int path_count;
    Spot stop;  // with `along` above 0, it halts there on its last route
    int target; // for JOIN, the other force's number
} Order;

typedef struct {
    int number; // its handle is f and this. A commander's numbers are never used twice
    char name[NAME_SIZE];
    int stands[UNITS_MAX]; // by unit
    int poses_as;          // above 0 for a decoy, which has no stands
    Spot spot;
    int came_from; // the last place that it left, or NONE
    int arrived;   // the hour at which it last moved
    Order order;
    OrderKind idle;    // standing orders: what it does with NO_ORDER,
    Choice on_contact; // and what it chooses if its commander does not
    int dug;           // hours spent here digging,
    int lain;          // and lying in ambush
    int delay;         // hours that a screen has cost it
    bool engaged;      // in a contact that is not settled
} Force;

typedef struct {
    Unit units[UNITS_MAX];
    int unit_count;
    Force forces[FORCES_MAX]; // in order of number. Only a decoy is ever without stands
    int force_count;
    int last_number;
    int headquarters; // the number of the force that he rides with, or 0 if he has none
    int home;         // the place where he began, and where he is when he has no force
} Troops;

// Those of a force's slowest stand, on each kind of route; 0 where one cannot go.
typedef struct {
    int on[ROUTE_KINDS];
} Paces;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable
#define FOR_FORCES(force, troops)                                                                            \
    for (Force *force = (Force *)(troops)->forces; force < (troops)->forces + (troops)->force_count; force++)
// NOLINTEND(bugprone-macro-parentheses)

int force_stands(const Force *force);

// Its order, or for want of one its standing order.
OrderKind force_task(const Force *force);
bool force_is_dug_in(const Theatre *theatre, const Force *force);
bool force_is_hidden(const Theatre *theatre, const Force *force);
Paces force_paces(const Theatre *theatre, const Troops *troops, const Force *force);

// Puts it somewhere else, which leaves its works and its hiding behind.
void force_move(Force *force, Spot spot, int hour);

// NULL if he has no force of that number. As with strchr, the result may be changed if the troops may.
Force *troops_force(const Troops *troops, int number);
Spot troops_headquarters(const Troops *troops);
int troops_stands(const Troops *troops);

// Whether he has stands on the spot.
bool troops_are_at(const Troops *troops, Spot spot);

// A new force with no stands, or NULL if he has FORCES_MAX. With a NULL name it is given one.
Force *troops_raise(Troops *troops, const char *name, Spot spot);

// Puts back, in its place in the list, a force that was removed. NULL if he has FORCES_MAX.
Force *troops_reinstate(Troops *troops, const Force *force);

// Removes forces that have neither stands nor a pose, which moves the others in the list.
void troops_tidy(Troops *troops);

// Moves every stand into the other force, and tidies.
void troops_merge(Troops *troops, Force *from, Force *into);

// Takes up to `stands` of a unit, from that force first and then from any, adds them to the unit's `lost`,
// and tidies. Returns how many it took. The caller may move some from `lost` to `recovering`.
int troops_lose(Troops *troops, int force_number, int unit, int stands);

// Puts back stands that the caller has taken off `lost` or `recovering`: into that force if it still exists,
// else one that has some of the unit, else his headquarters, else a new force at his home.
void troops_restore(Troops *troops, int force_number, int unit, int stands);
