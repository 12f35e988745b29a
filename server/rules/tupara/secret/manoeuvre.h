// Carries out an action that can draw reactive fire, one stand's leg at a time (3.4, section 6).
#pragma once

#include "server/rules/tupara/known/reaction.h"

// How much of a leg the enemy sees (12.4).
typedef struct {
    Passage passage; // its `mover` is not filled in
    bool unseen;     // none of it
    bool emerges;    // only from where it leaves its feature
    bool vanishes;   // it ends hidden
} Exposure;

Exposure exposure_of(Viewpoint view, Gait gait, const Leg *leg);

// Every verb that plans a Manoeuvre resolves by this.
void manoeuvre_begin(const Umpire *umpire, Seat seat, const Plan *plan);

// Carries on after the pause for a reaction.
void manoeuvre_resume(const Umpire *umpire, const Reaction *reaction);

// The paths, the places where they end and the known enemies who could fire, as marks, lines and facts.
void manoeuvre_preview(Viewpoint view, const Plan *plan, json_t *answer);

// 12.2: rolls for the searchers who were not stopped.
void search_conclude(const Umpire *umpire, Seat seat);
