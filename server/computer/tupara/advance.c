// Moving from cover to cover toward the goal. The chart draws up a short list of waypoints for each party,
// and the rules say where each move would really end and who could fire on it.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/sight.h"

#include <math.h>

static const double HALT_COST = 0.3;      // of being suppressed or killed on the way
static const double EXPOSURE_COST = 0.06; // of each stand left in the open under an enemy's eyes
static const double HOPEFUL_STOP = 0.25;  // a guess at one enemy's chance of stopping a party
static const double VOLLEY_FORGONE = 0.2; // counted as risk, so that a party with a target fires first

enum {
    SHORTLIST = 3,
    LIKELY_DETOUR = 3 * ACTION_COST,
    CROWDED = 6, // the cost of each friend of another unit at the end of a leg
};

typedef struct {
    const Waypoint *to;
    int cost;
} Candidate;

// A party about to move, and the kind of move that is being looked for.
typedef struct {
    const Element *leader;
    double urge;
    int to_go;
    int guns; // that bear on it now
    bool risky;
} Advance;

static bool may_be_covered_unseen(const Situation *situation, Point place) {
    FOR_FORCE(foe, &situation->lost) {
        if (element_covers(situation, foe, place)) {
            return true;
        }
    }
    return false;
}

static int crowding_by(const Situation *situation, const Force *force, const Element *leader, Point at) {
    int crowding = 0;
    FOR_FORCE(other, force) {
        crowding +=
            other->leader != leader->leader && point_closer(other->at, at, 2 * situation->base) ? CROWDED : 0;
    }
    return crowding;
}

static int crowding_at(const Situation *situation, const Element *leader, Point at) {
    return crowding_by(situation, &situation->own, leader, at) +
           crowding_by(situation, &situation->mates, leader, at);
}

static void shortlist_add(Candidate list[SHORTLIST], Candidate candidate) {
    for (int i = 0; i < SHORTLIST; i++) {
        if (candidate.cost < list[i].cost) {
            Candidate displaced = list[i];
            list[i] = candidate;
            candidate = displaced;
        }
    }
}

static void shortlist(const Situation *situation, const Advance *advance, Candidate list[SHORTLIST]) {
    const Chart *chart = situation->chart;
    Point from = advance->leader->at;
    for (int i = 0; i < SHORTLIST; i++) {
        list[i] = (Candidate){NULL, INT32_MAX};
    }
    FOR_WAYPOINTS(to, chart) {
        int most = int_min(advance->to_go + LIKELY_DETOUR, list[SHORTLIST - 1].cost - 1) - to->to_go;
        if (to->to_go >= advance->to_go || !point_within(from, to->at, chart->stride) ||
            chart_least_leg(chart, from, to) > most) {
            continue;
        }
        int leg = chart_leg(chart, from, to);
        if (leg <= most) {
            shortlist_add(list,
                          (Candidate){to, leg + to->to_go + crowding_at(situation, advance->leader, to->at)});
        }
    }
}

// What one stand gains by ending its move there, in legs: none for going nowhere, and more for arriving.
static double progress_to(const Situation *situation, int gained, Point end) {
    bool arrives = chart_objective_at(situation->chart, end) != NONE;
    return gained <= 0 ? 0 : int_min(gained + ACTION_COST, 3 * ACTION_COST) / (2.0 * ACTION_COST) + arrives;
}

static double worth_of_move(const Situation *situation, const Advance *advance, const Manoeuvre *manoeuvre) {
    Viewpoint view = situation->view;
    Point end = manoeuvre->legs[0].path.to;
    double progress = progress_to(situation, advance->to_go - situation_to_go(situation, end), end);
    double worth = 0;
    for (const Leg *leg = manoeuvre->legs; leg < manoeuvre->legs + manoeuvre->count; leg++) {
        Base mover = view.army->stands[leg->stand].base;
        mover.at = leg->path.to;
        Post post = post_of(view.board, view.army, &mover);
        bool exposed =
            !cover_shelters(situation->ground, &post) &&
            (guns_bearing_on(situation, mover.at) > 0 || may_be_covered_unseen(situation, mover.at));
        worth += advance->urge * progress - (exposed ? situation->manner->caution * EXPOSURE_COST : 0);
    }
    return worth;
}

static bool would_rather_fire(const Situation *situation, const Element *leader) {
    const Element *foe = leader->can_fire ? nearest_foe_seen(situation, leader->at) : NULL;
    return foe != NULL && element_covers(situation, leader, foe->at);
}

// Backing out of cover draws no fire until the stand has left it, and keeps its face to the enemy.
static Command leg_command(const Situation *situation, const Advance *advance, Point to) {
    const Element *leader = advance->leader;
    bool backward = !situation->attacking && leader->cover && element_is_foot(leader) && advance->guns > 0 &&
                    !arc_holds(leader->at, leader->facing, 180, to);
    Command command = command_with_unit(backward ? &VERB_RETREAT : &VERB_MOVE, leader);
    command.to = to;
    return command;
}

static void consider_leg(const Situation *situation, const Advance *advance, Point to, BestAction *best) {
    Command command = leg_command(situation, advance, to);
    Plan plan;
    if (!command_is_legal(situation, &command, &plan)) {
        return;
    }
    double worth = worth_of_move(situation, advance, &plan.manoeuvre);
    double forgone = would_rather_fire(situation, advance->leader) ? VOLLEY_FORGONE : 0;
    best_offer_manoeuvre(situation, best, &command, &plan.manoeuvre,
                         (Venture){.gain = worth, .halt_cost = HALT_COST, .risk = forgone});
}

// A leg is planned only if a hopeful guess beats the best action so far.
static bool is_promising(const Situation *situation, const Advance *advance, const Waypoint *to,
                         const BestAction *best) {
    Point midway = box_centre(segment_bounds((Segment){advance->leader->at, to->at}));
    int guns = int_max(advance->guns,
                       int_max(guns_bearing_on(situation, midway), guns_bearing_on(situation, to->at)));
    double success = pow(1 - HOPEFUL_STOP, guns);
    double worth = advance->urge * party_size(situation, advance->leader) *
                   progress_to(situation, advance->to_go - to->to_go, to->at);
    return (guns > 0) == advance->risky &&
           best_would_take(best, success * worth - (1 - success) * HALT_COST * situation->manner->caution,
                           1 - success);
}

static void consider_legs(const Situation *situation, Advance advance, BestAction *best) {
    Candidate list[SHORTLIST];
    advance.to_go = situation_to_go(situation, advance.leader->at);
    shortlist(situation, &advance, list);
    for (int i = 0; i < SHORTLIST && list[i].to != NULL && !best_is_safe(best); i++) {
        if (is_promising(situation, &advance, list[i].to, best)) {
            consider_leg(situation, &advance, list[i].to->at, best);
        }
    }
}

bool next_leg_of(const Situation *situation, const Element *leader, Segment *path) {
    Advance advance = {leader, urge_to_move(situation, leader),
                       .to_go = situation_to_go(situation, leader->at)};
    Candidate list[SHORTLIST];
    shortlist(situation, &advance, list);
    for (int i = 0; i < SHORTLIST && list[i].to != NULL && advance.urge > 0; i++) {
        Command command = leg_command(situation, &advance, list[i].to->at);
        Plan plan;
        if (command_is_legal(situation, &command, &plan)) {
            *path = plan.manoeuvre.legs[0].path;
            return true;
        }
    }
    return false;
}

// Worth a couple of legs, since it opens the way to all the rest.
static void consider_rising(const Situation *situation, const Element *element, double urge,
                            BestAction *best) {
    Command command = command_of(&VERB_STAND_UP, element->id);
    Plan plan;
    if (command_is_legal(situation, &command, &plan)) {
        best_offer_manoeuvre(situation, best, &command, &plan.manoeuvre,
                             (Venture){2 * urge, .halt_cost = HALT_COST});
    }
}

static void consider_moves(const Situation *situation, bool risky, BestAction *best) {
    FOR_FORCE(element, &situation->own) {
        bool prone = element->base->prone;
        double urge = !best_is_safe(best) && (prone || leads_a_party(situation, element))
                          ? urge_to_move(situation, element)
                          : 0;
        if (urge <= 0) {
            continue;
        }
        int guns = guns_bearing_on(situation, element->at);
        if (prone && (guns > 0) == risky) {
            consider_rising(situation, element, urge, best);
        } else if (!prone && (risky || guns == 0)) {
            consider_legs(situation, (Advance){element, urge, .guns = guns, .risky = risky}, best);
        }
    }
}

void consider_quiet_moves(const Situation *situation, BestAction *best) {
    consider_moves(situation, false, best);
}

void consider_moves_under_fire(const Situation *situation, BestAction *best) {
    consider_moves(situation, true, best);
}
