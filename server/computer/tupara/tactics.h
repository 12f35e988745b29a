// What the computer can do in Tupara, a file to each part. A Command with no verb means nothing to do.
//
// An initiative lasts until something fails, so the actions worth doing are best taken in order of their
// worth divided by their risk of ending it. Worth is measured in stands: killing one is 1. A function named
// consider_ offers what it finds to the best so far.
#pragma once

#include "server/computer/tupara/situation.h"
#include "server/rules/tupara/known/shot.h"
#include "server/rules/tupara/known/verb.h"

#define NO_COMMAND ((Command){.verb = NULL})

enum { GAME_WORTH = 10 };

typedef struct {
    Command command;
    double merit;
    double risk;
} BestAction;

// What hangs on a manoeuvre.
typedef struct {
    double worth;     // whatever happens
    double gain;      // if the movers get there: past the enemy's fire, and over any palisade
    double halt_cost; // if known enemies stop one of them
    double risk;      // that is left even if they get there
} Venture;

// What the known enemy's reactions would do to a manoeuvre.
typedef struct {
    double safety;                  // that nobody is suppressed or killed
    double pins;                    // on average
    double arrivals[PARTY_MAX + 1]; // that just so many get there, if nobody is
    double toll;                    // what the hits cost the movers
} Gauntlet;

typedef Command Duty(const Situation *situation, const Element *element);

// choice.c

// Keeps the command if it is worth doing, and the best so far.
void best_offer(BestAction *best, const Command *command, double worth, double risk);
void best_offer_manoeuvre(const Situation *situation, BestAction *best, const Command *command,
                          const Manoeuvre *manoeuvre, Venture venture);
bool best_would_take(const BestAction *best, double worth, double risk);

double safety_from_mines(const Situation *situation, const Leg *leg);

// Whether it has a command that is as good as sure to keep the initiative.
bool best_is_safe(const BestAction *best);

// For the element, with the rest of its unit if it acts with one.
Command command_with_unit(const Verb *verb, const Element *element);

bool command_is_legal(const Situation *situation, const Command *command, Plan *plan);
Command command_if_legal(const Situation *situation, Command command);

// The first command that the duty finds for any of one's own.
Command command_for_any(const Situation *situation, Duty *duty);

// gauntlet.c
Gauntlet gauntlet_of(const Situation *situation, const Manoeuvre *manoeuvre);

// siting.c: the best waypoint for a piece that has yet to be deployed, and the way to face there. Each that
// it returns is taken, so asking again gives the next best. NULL if there is none.
const Waypoint *siting_next(const Situation *situation, const TroopType *type, int zone);
Point siting_front(const Situation *situation, const Waypoint *waypoint);

// The best waypoint for a minefield or wire, which is then taken; or NULL. It should face `front`.
const Waypoint *siting_obstacle(const Situation *situation, int zone, Point *front);

// A place at random about the waypoint, and as good. Anybody can work them out, so nobody hides just on one.
Point siting_about(const Situation *situation, const Waypoint *waypoint);
bool siting_is_allowed(const Situation *situation, int zone, Point at);

// belief.c: how likely each feature is to hide an enemy, with 1 for one that is merely unscouted.
void belief_read(const Situation *situation, float odds[FEATURES_MAX]);

// As a Strategy's `infer`.
void belief_infer(const Situation *situation, Inference *inference);

// deploy.c
Command next_in_deployment(const Situation *situation);

// duties.c: what costs nothing and risks nothing, and rallying.
Command next_duty(const Situation *situation);
Command duty_of_orders(const Situation *situation, const Element *element);
void consider_rallies(const Situation *situation, BestAction *best);

// engineering.c: whether it is an engineer who is touching something that he should clear.
bool has_obstacle_to_clear(const Situation *situation, const Element *element);
void consider_clearing(const Situation *situation, BestAction *best);

// exits.c
Command duty_of_leaving(const Situation *situation, const Element *element);
void consider_exits(const Situation *situation, BestAction *best);

// ghosts.c
Command next_with_ghosts(const Situation *situation);

// shooting.c
double worth_of_volley(Odds odds, const Base *target);
void consider_fire(const Situation *situation, BestAction *best);
void consider_missions(const Situation *situation, BestAction *best);
void consider_pivots(const Situation *situation, BestAction *best);
Command next_reaction(const Situation *situation);

// The nearest enemy in its arc and in sight, or NULL.
const Element *nearest_target(const Situation *situation, const Element *firer);

// precautions.c: what should be done before the initiative is risked on that command, which may have no verb.
Command next_precaution(const Situation *situation, const Command *risky);

// forming.c
void consider_forming(const Situation *situation, BestAction *best);

// stalking.c
bool element_stalks(const Situation *situation, const Element *element);
void consider_stalking(const Situation *situation, BestAction *best);

// plans.c: what an expert searches, as a Strategy's members of the same names.
bool plans_have_played_out(Outlook from, Outlook now);
int plans_bulk(Outlook outlook);
bool plans_are_weighty(Outlook outlook, const AnyCommand *first, const AnyCommand *other);

// screens.c
void consider_smoke(const Situation *situation, BestAction *best);

// scouting.c: whether its feature may hide works, and has not been searched enough.
bool element_should_search(const Situation *situation, const Element *element);
void consider_searches(const Situation *situation, BestAction *best);
void consider_recon(const Situation *situation, BestAction *best);

// assault.c
void consider_assaults(const Situation *situation, BestAction *best);
Command next_in_assault(const Situation *situation);
bool is_in_reach(const Situation *situation, const Element *leader, const Element *target);

// Whether it leads a party that could assault, and has done so fewer than `most` times in this initiative.
bool leads_an_assault(const Situation *situation, const Element *leader, int most);

// charges.c
void consider_charges(const Situation *situation, BestAction *best);

// What the party stands to gain by a close combat with the target, if all arrive.
double worth_of_charging(const Situation *situation, const Party *party, const Element *target);

// The most that the leader's party stands to gain by a charge from where it is; or 0.
double worth_of_best_charge(const Situation *situation, const Element *leader);

// intent.c: whether it can move, and is the first that can of those together with it.
bool leads_a_party(const Situation *situation, const Element *element);
int party_size(const Situation *situation, const Element *leader);

// Whether it must stay to keep the objective that it is in.
bool is_garrison(const Situation *situation, const Element *element);

// False once this initiative has had its share of moves and turns.
bool has_time_to_manoeuvre(const Situation *situation);

// What one leg toward the goal is worth for each stand that this one leads; 0 if it should stay.
double urge_to_move(const Situation *situation, const Element *element);

// advance.c: the way that its party would next go. False if it has no wish to move, or nowhere to go.
bool next_leg_of(const Situation *situation, const Element *leader, Segment *path);

// Each stops at the first safe move.
void consider_quiet_moves(const Situation *situation, BestAction *best);
void consider_moves_under_fire(const Situation *situation, BestAction *best);
