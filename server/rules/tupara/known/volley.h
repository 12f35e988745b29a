// Stands firing together at one target (5.4), whether in their own initiative or in reaction, and how much of
// that the enemy gets to see (7.3).
#pragma once

#include "server/rules/tupara/known/shot.h"
#include "server/rules/tupara/known/verb.h"

typedef struct {
    Seat side;
    Party firers;
    bool ambush[PARTY_MAX];
    Seen target;
    Post post; // the target's, as the firers know it
    bool reacting;

    // Filled in by volley_roll.
    Shot shots[PARTY_MAX];
    int faces[PARTY_MAX][DICE_MAX];
    int hits[PARTY_MAX];
    Effect effect;
} Volley;

// Keeps those that `may` fire, are of the leader's unit and have a line to the target, unless it is NULL.
void volley_sift(Viewpoint view, Called *called, Aptitude *may, const Site *target, Refusal *refusal);

// The leader and those near it.
Party volley_fire_group(Viewpoint view, const Party *able);

// Those that the unit's command stand can direct at the target. Empty unless the leader is one.
Party volley_crossfire(Viewpoint view, const Party *able, const Site *target);

// The larger of the two. If the firers were named and neither has them all, a refusal.
Party volley_muster(Viewpoint view, const Called *called, const Site *target, Refusal *refusal);
bool refuse_scattered_volley(Refusal *refusal);

void volley_preview(Viewpoint view, const Volley *volley, json_t *answer);

// Throws the dice and works out the effect, against the target as it truly is. Nothing is changed or told.
void volley_roll(const Umpire *umpire, Volley *volley);

// Tells each viewer what he may know of it, and applies the effect.
void volley_land(const Umpire *umpire, const Volley *volley);

// The dice of a hidden stand come from its side's own stream.
void firer_throw(const Umpire *umpire, Seat side, int stand, int *faces, int count);

// Notes that it has fired, and reveals it if its dice or its place give it away.
void firer_discharge(const Umpire *umpire, Seat side, int stand, const int *faces, int count);

// With the powder smoke option, shows the features from which those still hidden fired.
void firers_leave_smoke(const Umpire *umpire, Seat side, const Party *firers);

// That at least one of these hidden firers is revealed by throwing that many dice each.
double firers_reveal_chance(Viewpoint view, const Party *firers, const int *dice);

// As firer_aim_at, for one of the viewer's own stands.
const Site *stand_aim_at(Viewpoint view, int stand, int feature);

// 5.5: whether it has its one volley of this initiative still to fire.
bool firer_is_loaded(Viewpoint view, int stand, Refusal *refusal);
void firers_spend_volley(const Umpire *umpire, Seat side, const Party *firers);
