// The chance that each man will be a casualty by the end of the game, and how a change to a piece would alter
// those chances.
//
// The odds on a man's fall are a sum of threats, of several kinds from each enemy who hunts him. A threat is
// a chance that the rules give, times one factor for the quarry's traits and one for the hunter's. The
// factors are fitted to games between the bots by tests/bench/fit_forecast.c.
#pragma once

#include "server/computer/skirmish/picture.h"

typedef enum {
    READY_SHOT,   // with a loaded gun, from where he stands
    AIMED_SHOT,   // what his present aim adds to that
    STEADY_SHOT,  // that he could load and aim
    RUNNING_SHOT, // after a move
    CLOSING,      // at close range, from near by
    PURSUIT,      // the same, from afar
    AMBUSH,       // by a man who is still under a counter
    MISCHANCE,    // by nobody whom we know of
    THREATS
} Threat;

typedef enum {
    ANYBODY,
    REVEALED,
    FOUND,      // his enemy has looked under his counter
    RECOGNISED, // his own side has
    SUSPECTED,  // how sure we are that the counter hides him
    ENGAGED,    // hand to hand
    PINNED,     // his counter must recover or get up
    HELPLESS,   // he cannot move, or is knocked out
    COVERED,
    TIME_LEFT,
    TIME_TO_FIND,
    DRAGGERS, // the enemy's hidden men, whose cards can move his counter
    RESCUERS, // his own side's
    SUPPORTED,
    VETERAN,
    FAR_AFIELD, // near the enemy's home
    QUARRY_TRAITS,

    TURNS_LEFT = QUARRY_TRAITS,
    CARD_TO_COME,
    DELAYED,
    RANKED,
    STUCK,
    DISTRACTED, // by other quarry
    OPPOSED,
    UNLOADED,
    BUSY, // hand to hand
    TRAITS
} Trait;

// Logarithms of factors, by whose man the quarry is.
typedef struct {
    float of[BOTH][TRAITS][THREATS];
} Factors;

extern const Factors FITTED_FACTORS;

// A contact in both his parts, as quarry and as hunter.
typedef struct {
    const Contact *contact;
    float stake[BOTH];          // the chance that it is a man of that side who can still be felled
    Whose prey;                 // whose men he hunts; BOTH unless he is a man whom we know of, and can fight
    int place;                  // among the hunters
    float traits[BOTH][TRAITS]; // by whose man the quarry is
    float as_quarry[BOTH][THREATS];
    float as_hunter[THREATS];
    float close_shot; // his chance of felling at close range, with any gun loaded
} Subject;

// A hunter and a quarry.
typedef struct {
    float nearness;
    float total;
    float threats[THREATS];
} Hunt;

// Its arrays follow the picture's contacts.
typedef struct Forecast {
    const Picture *picture;
    Factors factors;
    double wariness; // a casualty of ours, beside one of his
    Subject subjects[CONTACTS_MAX];
    int hunter_count;
    int hunters[CONTACTS_MAX];
    Hunt hunts[CONTACTS_MAX][CONTACTS_MAX]; // by place among the hunters
    float odds[BOTH][CONTACTS_MAX];

    // The margin is the enemy's casualties to come, less ours. It gains this if one more fighter of that side
    // is beside the contact.
    float by_fighter[BOTH][CONTACTS_MAX];
} Forecast;

void forecast_make(Forecast *forecast, const Picture *picture, const Factors *factors, double wariness);

// That the man of that side whom the contact may be is felled.
double forecast_chance(const Forecast *forecast, const Contact *contact, Whose side);

// The rules' chances of the four kinds of shot, in a zeroed array.
void forecast_shots(const Picture *picture, const Contact *hunter, const Contact *quarry,
                    float chances[THREATS]);

enum { CHANGES_MAX = 2 };

// The forecast with a few contacts changed.
typedef struct {
    const Forecast *forecast;
    int count;
    Subject changed[CHANGES_MAX];
    float odds[BOTH][CONTACTS_MAX];
    double gain; // in the margin
} Supposition;

void suppose_nothing(Supposition *supposition, const Forecast *forecast);

// Borrows a changed copy of one of the picture's contacts, each at most once.
void suppose(Supposition *supposition, const Contact *changed);
