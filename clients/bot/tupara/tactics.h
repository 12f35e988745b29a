// What the Tupara bot can do, a file to each part. A function that returns a command returns one owned by the
// caller, or NULL if it has nothing to do. One named consider_ offers what it finds to the choice.
#pragma once

#include "clients/bot/tupara/choice.h"

// siting.c: the best post for a piece that has yet to be deployed, and the way to face there.
// Each post that it returns is tallied as taken, so asking again gives the next best. NULL if there is none.
const Post *site_for(const Situation *situation, Arm arm, const char *zone);
Point site_front(const Situation *situation, const Post *post);

// A place at random about the post, and as good. Anybody can work out the posts, so nobody hides just on one.
Point site_about(const Situation *situation, const Post *post);

// deploy.c
json_t *deploy_next(const Situation *situation);

// duties.c: what costs nothing and risks nothing, and rallying.
json_t *duty_next(const Situation *situation);
json_t *standing_order_next(const Situation *situation);
void consider_rallies(const Situation *situation, Choice *choice);

// shooting.c
void consider_fire(const Situation *situation, Choice *choice);
void consider_pivots(const Situation *situation, Choice *choice);
json_t *reaction(const Situation *situation);

// scouting.c
void consider_searches(const Situation *situation, Choice *choice);
void consider_recon(const Situation *situation, Choice *choice);

// assault.c
void consider_assaults(const Situation *situation, Choice *choice);
json_t *assault_next(const Situation *situation);

// intent.c: the first stand that can move of those together with this one, which may be itself.
const Stand *party_leader(const Situation *situation, const Stand *stand);
int party_size(const Situation *situation, const Stand *leader);

// False once this initiative has had its share of moves and turns.
bool has_time_to_manoeuvre(const Situation *situation);

// What one leg toward the goal is worth for each stand that this one leads; 0 if it should stay.
double urge_to_move(const Situation *situation, const Stand *stand);

// advance.c: each stops at the first safe move.
void consider_quiet_moves(const Situation *situation, Choice *choice);
void consider_moves_under_fire(const Situation *situation, Choice *choice);

// ghosts.c
json_t *ghost_next(const Situation *situation);
