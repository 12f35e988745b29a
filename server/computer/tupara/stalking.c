// Working round to a better place to fire from. A move that nobody can shoot at costs nothing, so a party may
// go several legs out of its way to come up on a flank.
#include "server/computer/tupara/exchange.h"
#include "server/computer/tupara/tactics.h"

#include <math.h>

// Multiples of a volley's worth.
static const double FIRE_NOW = 1;
static const double FIRE_LATER = 1;
static const double REPLY = 0.5;
static const double OFF_ITS_ARC = 0.3; // it would have to turn under fire
static const double PAST_A_GUN = 0.75; // a guess at getting there, for each that bears
static const double SPLIT = 0.5;       // some of the party would be left behind

// Worths.
static const double STAYING = 0.04;
static const double COVER = 0.03;
static const double LEG_COST = 0.01;
static const double PROGRESS = 0.002; // for each tenth of an action nearer to the goal, before haste
static const double HALT_COST = 0.4;

enum {
    SHORTLIST = 3,
    LEGS_AHEAD = 4,
    LEGS_AN_INITIATIVE = 5,
    SHORT_LINK = 21, // only the ends of a later leg are checked for fire, so it must cost no more than this
    FURTHEST_BACK = -10 * ACTION_COST,
    FURTHEST_ON = 3 * ACTION_COST,
};

// One party's breadth-first search of the waypoints that it can reach without crossing fire.
typedef struct {
    const Overwatch *overwatch;
    const Element *leader;
    int stands;
    int to_go;
    Exchange here;
    int legs[WAYPOINTS_MAX]; // 0 if it has not been reached
    int previous[WAYPOINTS_MAX];
    int queue[WAYPOINTS_MAX];
    int reached;
} Stalk;

typedef struct {
    int waypoint;
    double gain;
} Stance;

static void reach(Stalk *stalk, int from, int to) {
    const Chart *chart = stalk->overwatch->situation->chart;
    Point start = from == NONE ? stalk->leader->at : chart->waypoints[from].at;
    if (stalk->legs[to] == 0 && chart_delay(chart, start, chart->waypoints[to].at) == 0) {
        stalk->legs[to] = from == NONE ? 1 : stalk->legs[from] + 1;
        stalk->previous[to] = from;
        stalk->queue[stalk->reached++] = to;
    }
}

static void explore(Stalk *stalk) {
    const Situation *situation = stalk->overwatch->situation;
    const Chart *chart = situation->chart;
    for (int i = 0; i < chart->count; i++) {
        Point at = chart->waypoints[i].at;
        if (point_within(stalk->leader->at, at, chart->stride) &&
            !point_closer(stalk->leader->at, at, situation->base)) {
            reach(stalk, NONE, i);
        }
    }
    for (int next = 0; next < stalk->reached; next++) {
        int from = stalk->queue[next];
        const Waypoint *waypoint = &chart->waypoints[from];
        bool goes_on = stalk->overwatch->guns[from] == 0 && stalk->legs[from] < LEGS_AHEAD;
        for (int link = waypoint->first_link; link < waypoint[1].first_link && goes_on; link++) {
            if (chart->links[link].cost <= SHORT_LINK) {
                reach(stalk, from, chart->links[link].other);
            }
        }
    }
}

static double worth_of_standing(const Stalk *stalk, Exchange exchange, bool cover) {
    return (FIRE_LATER + (stalk->leader->can_fire ? FIRE_NOW : 0)) * exchange.given - REPLY * exchange.taken +
           (cover ? COVER : 0);
}

// A move ends facing along it.
static bool arrives_facing(const Stalk *stalk, int waypoint, const Element *target) {
    const Waypoint *waypoints = stalk->overwatch->situation->chart->waypoints;
    int previous = stalk->previous[waypoint];
    Point at = waypoints[waypoint].at;
    Heading way = heading_between(previous == NONE ? stalk->leader->at : waypoints[previous].at, at,
                                  stalk->leader->facing);
    return arc_holds(at, way, stalk->leader->arc, target->at);
}

// If it gets there. Nobody leaves an objective for a better shot.
static double gain_at(const Stalk *stalk, int waypoint) {
    const Overwatch *overwatch = stalk->overwatch;
    const Element *leader = stalk->leader;
    const Waypoint *to = &overwatch->situation->chart->waypoints[waypoint];
    const Element *target = overwatch->targets[waypoint];
    if ((leader->objective != NONE && to->objective != leader->objective) ||
        (target == NULL && stalk->here.taken == 0)) {
        return 0;
    }
    double gain =
        worth_of_standing(stalk, exchange_at(overwatch, leader, stalk->stands, waypoint), to->sheltered) -
        worth_of_standing(stalk, stalk->here, leader->cover) - STAYING - LEG_COST * stalk->legs[waypoint] +
        PROGRESS * overwatch->situation->haste *
            int_clamp(stalk->to_go - to->to_go, FURTHEST_BACK, FURTHEST_ON);
    bool must_turn =
        target != NULL && overwatch->guns[waypoint] > 0 && !arrives_facing(stalk, waypoint, target);
    return must_turn ? OFF_ITS_ARC * gain : gain;
}

static bool is_taken(const Stalk *stalk, int waypoint) {
    const Situation *situation = stalk->overwatch->situation;
    FOR_FORCE(other, &situation->own) {
        if (other->leader != stalk->leader->leader &&
            point_closer(other->at, situation->chart->waypoints[waypoint].at, 2 * situation->base)) {
            return true;
        }
    }
    return false;
}

// The best first. A place with no gain is empty.
static void shortlist(const Stalk *stalk, Stance list[SHORTLIST]) {
    for (const int *waypoint = stalk->queue; waypoint < stalk->queue + stalk->reached; waypoint++) {
        Stance stance = {*waypoint,
                         gain_at(stalk, *waypoint) * pow(PAST_A_GUN, stalk->overwatch->guns[*waypoint])};
        if (stance.gain <= list[SHORTLIST - 1].gain || is_taken(stalk, *waypoint)) {
            continue;
        }
        int place = SHORTLIST - 1;
        for (; place > 0 && list[place - 1].gain < stance.gain; place--) {
            list[place] = list[place - 1];
        }
        list[place] = stance;
    }
}

// The rules trace the fire on that leg, so one that is also the last needs no guess at it.
static void consider_first_leg(const Stalk *stalk, Stance stance, const Verb *verb, BestAction *best) {
    const Situation *situation = stalk->overwatch->situation;
    int first = stance.waypoint;
    while (stalk->previous[first] != NONE) {
        first = stalk->previous[first];
    }
    Command command = command_with_unit(verb, stalk->leader);
    command.to = situation->chart->waypoints[first].at;
    Plan plan;
    if (command_is_legal(situation, &command, &plan) &&
        point_within(plan.manoeuvre.legs[0].path.to, command.to, situation->base)) {
        double gain = first == stance.waypoint ? gain_at(stalk, first) : stance.gain;
        gain *= plan.manoeuvre.count < stalk->stands ? SPLIT : 1;
        best_offer_manoeuvre(situation, best, &command, &plan.manoeuvre,
                             (Venture){.gain = gain, .halt_cost = HALT_COST});
    }
}

static void consider_stances(const Overwatch *overwatch, const Element *leader, BestAction *best) {
    int stands = party_size(overwatch->situation, leader);
    Stalk stalk = {overwatch, leader, stands, situation_to_go(overwatch->situation, leader->at),
                   .here = exchange_at(overwatch, leader, stands, NONE)};
    Stance list[SHORTLIST] = {{0}};
    explore(&stalk);
    shortlist(&stalk, list);
    for (int i = 0; i < SHORTLIST && list[i].gain > 0 && !best_is_safe(best); i++) {
        consider_first_leg(&stalk, list[i], &VERB_MOVE, best);
        if (stalk.here.taken > 0 && leader->cover && !best_is_safe(best)) {
            consider_first_leg(&stalk, list[i], &VERB_RETREAT, best);
        }
    }
}

static bool may_stalk(const Situation *situation, const Element *element) {
    return element->armed && element_is_foot(element) && !element->type->stays_put && !element->base->prone &&
           leads_a_party(situation, element) &&
           *tally_of(situation, element, TALLY_MOVE) < LEGS_AN_INITIATIVE;
}

// A defender does better to stay in the cover that he chose.
void consider_stalking(const Situation *situation, BestAction *best) {
    if (!situation->manner->thorough || !has_time_to_fight(situation) || situation->foes.count == 0 ||
        !has_time_to_manoeuvre(situation)) {
        return;
    }
    Overwatch overwatch;
    overwatch_read(&overwatch, situation);
    FOR_FORCE(element, &situation->own) {
        if (!best_is_safe(best) && may_stalk(situation, element)) {
            consider_stances(&overwatch, element, best);
        }
    }
}
