// From each force's aim to its orders.
#include "server/computer/campaign/staff.h"

#include "server/rules/campaign/known/ways.h"

enum {
    STANDS_TO_SPARE_ONE = 5,
    STAKE_WORTH_A_GARRISON = 6,
    DECOY_ONE_IN = 4, // turns
};

// The forces that have had their orders, with where each is going.
typedef struct {
    const Force *forces[FORCES_MAX];
    int places[FORCES_MAX];
    int count;
} Leaders;

// A lone stand is worth more as a pair of eyes, unless it has walls to hold.
static OrderKind work_at(const Place *place, const Force *force) {
    if (place->kind == PLACE_BUSH || place->kind == PLACE_FORD) {
        return force_stands(force) == 1 ? SCOUT : AMBUSH;
    }
    return DIG_IN;
}

static int least_useful_unit(const Troops *troops, const Force *force) {
    int least = NONE;
    for (int unit = 0; unit < troops->unit_count; unit++) {
        if (force->stands[unit] > 0 && (least == NONE || troops->units[unit].quality == GREEN ||
                                        troops->units[least].quality == VETERAN)) {
            least = unit;
        }
    }
    return least;
}

static bool is_alone(const Troops *troops, const Force *force) {
    bool alone = true;
    FOR_FORCES (other, troops) {
        alone &= other == force || other->spot.site != force->spot.site;
    }
    return alone;
}

static void leave_garrison(const Appraisal *appraisal, Agenda *agenda, const Force *force) {
    const Position *here = spot_is_place(force->spot) ? &appraisal->positions[force->spot.site] : NULL;
    if (here != NULL && force_stands(force) >= STANDS_TO_SPARE_ONE && here->stake >= STAKE_WORTH_A_GARRISON &&
        here->allies < 1 && is_alone(appraisal->troops, force)) {
        Command split = {VERB_SPLIT, .force = force->number};
        split.take[least_useful_unit(appraisal->troops, force)] = 1;
        agenda_add(agenda, split);
    }
}

// Toward the nearest place of the enemy's that the force itself is not making for.
static void send_decoy(const Appraisal *appraisal, Agenda *agenda, const Force *force, Aim aim) {
    if (commander_decoys_left(appraisal->seen) == 0 || rng_below(appraisal->rng, DECOY_ONE_IN) > 0) {
        return;
    }
    const int *distance = appraisal->theatre->distance[appraisal_nearest(appraisal, force->spot)];
    int nearest = NONE;
    for (int i = 0; i < appraisal->theatre->place_count; i++) {
        bool fits = i != aim.place && !appraisal->positions[i].ours && appraisal->positions[i].enemy > 0;
        nearest = fits && (nearest == NONE || distance[i] < distance[nearest]) ? i : nearest;
    }
    if (nearest != NONE) {
        agenda_add(agenda, (Command){VERB_DECOY, .force = force->number, .moves = true, .to = {nearest, 0},
                                     .pose = int_min(force_stands(force), POSE_MAX)});
    }
}

// One that is going from the same site to the same place, or NULL.
static const Force *leader_for(const Leaders *leaders, const Force *force, int place) {
    for (int i = 0; i < leaders->count; i++) {
        if (leaders->forces[i]->spot.site == force->spot.site && leaders->places[i] == place) {
            return leaders->forces[i];
        }
    }
    return NULL;
}

static void order_force(Appraisal *appraisal, Agenda *agenda, const Force *force, Leaders *leaders) {
    Aim aim = aim_take(appraisal, force);
    const Force *leader = leader_for(leaders, force, aim.place);
    if (leader != NULL) {
        agenda_add(agenda, (Command){VERB_JOIN, .force = force->number, .target = leader->number});
        return;
    }
    leaders->forces[leaders->count] = force;
    leaders->places[leaders->count++] = aim.place;
    OrderKind work = work_at(&appraisal->theatre->places[aim.place], force);
    Choice choice = contacts_blind_choice(strength_of_force(appraisal, force));
    if (force->idle != work || force->on_contact != choice) {
        agenda_add(agenda, (Command){VERB_STANDING, .force = force->number, .idle = work, .choice = choice});
    }
    if (force->spot.site != aim.place) {
        agenda_add(agenda, (Command){aim.wary ? VERB_SCOUT : VERB_MARCH, .force = force->number,
                                     .moves = true, .to = {aim.place, 0}});
        if (path_end(force).site != aim.place) { // or he could split it and join it again for ever
            leave_garrison(appraisal, agenda, force);
        }
    } else if (force_task(force) != work) {
        agenda_add(agenda, (Command){verb_for_task(work), .force = force->number});
    }
    if (force_stands(force) >= STANDS_TO_SPARE_ONE) {
        send_decoy(appraisal, agenda, force, aim);
    }
}

static const Force *take_strongest(const Appraisal *appraisal, bool taken[FORCES_MAX]) {
    const Force *forces = appraisal->troops->forces;
    int best = NONE;
    for (int i = 0; i < appraisal->troops->force_count; i++) {
        if (!taken[i] && (best == NONE || strength_of_force(appraisal, &forces[i]) >
                                              strength_of_force(appraisal, &forces[best]))) {
            best = i;
        }
    }
    if (best == NONE) {
        return NULL;
    }
    taken[best] = true;
    return &forces[best];
}

void orders_plan(Appraisal *appraisal, Agenda *agenda) {
    bool taken[FORCES_MAX] = {false};
    Leaders leaders = {0};
    for (const Force *force; (force = take_strongest(appraisal, taken)) != NULL;) {
        if (force->poses_as == 0) {
            order_force(appraisal, agenda, force, &leaders);
        } else if (force->order.path_count == 0) {
            agenda_add(agenda, (Command){VERB_DISBAND, .force = force->number});
        }
    }
}
