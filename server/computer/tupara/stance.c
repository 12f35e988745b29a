#include "server/computer/tupara/stance.h"

#include "server/computer/tupara/tactics.h"

#include <math.h>

// Worths.
static const double COVER = 0.04;
static const double IN_AN_OBJECTIVE = 0.3;

// A charge that is planned from afar seldom goes in just as planned.
static const double CHARGE_FROM_AFAR = 0.9;

enum {
    FURTHEST_BACK = -10 * ACTION_COST,
    FURTHEST_ON = 3 * ACTION_COST,
    SHORTEST_CHARGE = 2, // this and the next are in bases
    LONGEST_CHARGE = 6,
};

typedef struct {
    int waypoint;
    double gain;   // over staying, if it gets there
    double hazard; // of turning or charging after that
} Stance;

typedef struct {
    const Overwatch *overwatch;
    const Situation *situation;
    const Element *leader;
    const Party *party;
    double staying;
    Approach approaches[WAYPOINTS_MAX];
    Stance best;
    double worth; // of the best
} Survey;

double worth_of_errand(const Situation *situation, double gain, double hazard) {
    const MoveWeights *weights = &situation->weights->moves;
    double success = exp(-hazard);
    return success * gain * weights->urge - (1 - success) * weights->halt * situation->manner->caution;
}

static bool is_taken(const Survey *survey, Point at) {
    FOR_FORCE(other, &survey->situation->own) {
        if (other->leader != survey->leader->leader &&
            point_closer(other->at, at, 2 * survey->situation->base)) {
            return true;
        }
    }
    return false;
}

static void offer(Survey *survey, Stance stance) {
    const Approach *approach = &survey->approaches[stance.waypoint];
    double worth = stance.gain > 0
                       ? worth_of_errand(survey->situation, stance.gain, approach->hazard + stance.hazard)
                       : 0;
    if (worth > survey->worth && approach->legs <= ERRAND_LEGS &&
        !is_taken(survey, survey->situation->chart->waypoints[stance.waypoint].at)) {
        survey->best = stance;
        survey->worth = worth;
    }
}

// Its comrades who are near the place, and are not of the party.
static int company_at(const Survey *survey, Point at) {
    int company = 0;
    FOR_MATES(mate, survey->leader) {
        company +=
            !party_holds(survey->party, mate->id) && point_closer(mate->at, at, 2 * survey->situation->base);
    }
    return company;
}

static double worth_of_holding(const Survey *survey, int objective) {
    const Situation *situation = survey->situation;
    if (objective == NONE) {
        return 0;
    }
    int guards = 0;
    FOR_FORCE(own, &situation->own) {
        guards += own->objective == objective && own->type->counts && !party_holds(survey->party, own->id);
    }
    return IN_AN_OBJECTIVE + situation->weights->moves.stance.garrison / (1 + 2 * guards) +
           (objectives_hold(&situation->aims.fatal, objective) ? GAME_WORTH : 0);
}

static double worth_of_standing(const Survey *survey, const Waypoint *place, Exchange exchange) {
    const StanceWeights *weights = &survey->situation->weights->moves.stance;
    return (weights->fire_later + (survey->leader->can_fire ? weights->fire_now : 0)) * exchange.given -
           weights->reply * exchange.taken + (place->sheltered ? COVER : 0) +
           weights->company * company_at(survey, place->at) + worth_of_holding(survey, place->objective);
}

static double worth_of_staying(const Survey *survey) {
    const Situation *situation = survey->situation;
    const StanceWeights *weights = &situation->weights->moves.stance;
    const Element *leader = survey->leader;
    const Element *target = nearest_foe_seen(situation, leader->at);
    int firers = 0;
    FOR_MATES(mate, leader) {
        firers += target != NULL && mate->armed && elements_are_together(situation, mate, leader) &&
                  situation_sees(situation, mate->at, target->at);
    }
    Waypoint here = {leader->at, .objective = leader->objective, .sheltered = leader->cover};
    double standing = worth_of_standing(survey, &here, exchange_at(survey->overwatch, leader, firers, NONE));
    double charging = worth_of_best_charge(situation, leader);
    return (charging > 0 ? fmax(standing, charging) : standing) + weights->staying +
           (leader->hidden ? weights->hiding : 0);
}

// Down a narrow lane only some of a unit have a shot.
static int firers_at(const Survey *survey, Point at, const Element *target) {
    const Situation *situation = survey->situation;
    if (target == NULL || !survey->leader->armed) {
        return 0;
    }
    Heading way = heading_between(at, target->at, target->facing);
    int files = 1 + situation_sees(situation, place_beside(at, way, situation->base, 0), target->at) +
                situation_sees(situation, place_beside(at, way, -situation->base, 0), target->at);
    return 1 + files * (survey->party->count + company_at(survey, at) - 1) / 3;
}

// A move ends facing along it, so the party may have to turn under fire.
static double hazard_of_turning(const Survey *survey, int waypoint, const Element *target) {
    const Waypoint *waypoints = survey->situation->chart->waypoints;
    const Element *leader = survey->leader;
    int previous = survey->approaches[waypoint].previous;
    int guns = survey->overwatch->guns[waypoint];
    Point at = waypoints[waypoint].at;
    if (target == NULL || guns == 0) {
        return 0;
    }
    Heading way = heading_between(previous == NONE ? leader->at : waypoints[previous].at, at, leader->facing);
    return arc_holds(at, way, leader->arc, target->at) ? 0 : hazard_of_leg(guns);
}

// A defender does not leave an objective for a better shot.
static void offer_firing_places(Survey *survey) {
    const Situation *situation = survey->situation;
    const Element *leader = survey->leader;
    int to_go = situation_to_go(situation, leader->at);
    bool is_bound = !situation->attacking && leader->objective != NONE;
    for (int i = 0; i < situation->chart->count; i++) {
        const Waypoint *to = &situation->chart->waypoints[i];
        const Element *target = survey->overwatch->targets[i];
        if (survey->approaches[i].legs == 0 || (is_bound && to->objective != leader->objective)) {
            continue;
        }
        Exchange exchange = exchange_at(survey->overwatch, leader, firers_at(survey, to->at, target), i);
        double progress = situation->weights->moves.progress * situation->haste *
                          int_clamp(to_go - to->to_go, FURTHEST_BACK, FURTHEST_ON);
        offer(survey, (Stance){i, worth_of_standing(survey, to, exchange) + progress - survey->staying,
                               hazard_of_turning(survey, i, target)});
    }
}

static bool is_a_jumping_off_place(const Survey *survey, int waypoint, const Element *target) {
    const Situation *situation = survey->situation;
    Point at = situation->chart->waypoints[waypoint].at;
    return survey->approaches[waypoint].legs > 0 &&
           point_within(at, target->at, LONGEST_CHARGE * situation->base) &&
           !point_closer(at, target->at, SHORTEST_CHARGE * situation->base) &&
           chart_delay(situation->chart, at, target->at) == 0;
}

// From behind, the target itself cannot fire at the charge.
static void offer_charges(Survey *survey, const Element *target) {
    const Situation *situation = survey->situation;
    bool reacts = target->armed && !target->no_fire;
    int guards =
        guns_bearing_on(situation, target->at) - (reacts && element_covers(situation, target, target->at));
    double gain = NAN; // until it is needed
    for (int i = 0; i < situation->chart->count; i++) {
        if (!is_a_jumping_off_place(survey, i, target)) {
            continue;
        }
        if (isnan(gain)) {
            gain = CHARGE_FROM_AFAR * worth_of_charging(situation, survey->party, target) - survey->staying;
        }
        bool is_faced =
            reacts && arc_holds(target->at, target->facing, target->arc, situation->chart->waypoints[i].at);
        offer(survey,
              (Stance){i, gain, hazard_of_leg(int_max(survey->overwatch->guns[i], guards + is_faced))});
    }
}

void stance_choose(const Overwatch *overwatch, const Element *leader, const Party *party, Errand *errand) {
    const Situation *situation = overwatch->situation;
    Survey survey = {overwatch, situation, leader, party, .best.waypoint = NONE};
    survey.staying = worth_of_staying(&survey);
    approaches_find(situation, &overwatch->danger, leader, survey.approaches);
    offer_firing_places(&survey);
    FOR_FORCE(foe, &situation->foes) {
        if (foe->base->troop != GHOST && leader->type->assaults) {
            offer_charges(&survey, foe);
        }
    }
    int end = survey.best.waypoint;
    *errand = (Errand){.gain = survey.best.gain};
    for (int at = end; at != NONE && errand->legs < ERRAND_LEGS; at = survey.approaches[at].previous) {
        errand->stops[errand->legs] = situation->chart->waypoints[at].at;
        errand->hazards[errand->legs++] =
            (float)(survey.best.hazard + survey.approaches[end].hazard - survey.approaches[at].hazard);
    }
    errand->hazards[errand->legs] =
        end == NONE ? 0 : (float)(survey.best.hazard + survey.approaches[end].hazard);
}
