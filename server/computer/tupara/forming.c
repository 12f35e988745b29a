// Single stands' small moves, by which a thorough player brings a whole unit to bear: turning, closing up on
// a comrade who has a shot, and going into empty works.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/manoeuvre.h"
#include "server/rules/tupara/known/works.h"

// In tenths of a base, to the right of a firer and toward its target.
static const Point PLACES[] = {{11, 0},   {-11, 0}, {0, -11}, {0, 11},  {7, -15},
                               {-7, -15}, {7, 15},  {-7, 15}, {0, -19}, {0, 19}};

// What is lost of a step's worth if the stand is pinned on the way, from where it may still have a shot.
static const double HALTED = 0.5;

enum { REACH_IN_BASES = 5, PLACES_TRIED = 3, STEPS_AN_INITIATIVE = 3 };

// One that is lying down first gets up. One that is hidden does nothing that would show it.
static void consider_step(const Situation *situation, const Element *element, Command command, double worth,
                          BestAction *best) {
    bool rises = element->base->prone;
    Plan plan;
    command = rises ? command_of(&VERB_STAND_UP, element->id) : command;
    if (!command_is_legal(situation, &command, &plan)) {
        return;
    }
    const Leg *leg = &plan.manoeuvre.legs[0];
    if ((element->hidden && !exposure_of(situation->view, plan.manoeuvre.gait, leg).unseen) ||
        (command.verb == &VERB_MOVE && !point_closer(leg->path.to, command.to, situation->base / 4))) {
        return;
    }
    Gauntlet gauntlet = gauntlet_of(situation, &plan.manoeuvre);
    worth *= gauntlet.safety * (1 - (rises ? 1 : HALTED) * gauntlet.pins);
    best_offer(best, &command, worth - gauntlet.toll, 1 - gauntlet.safety);
}

static void consider_going(const Situation *situation, const Element *element, Point to, double worth,
                           BestAction *best) {
    Command command = command_of(&VERB_MOVE, element->id);
    command.to = to;
    consider_step(situation, element, command, worth, best);
}

static bool is_free(const Situation *situation, Point at) {
    return !bases_overlap(&situation->ground->rules, force_nearest(&situation->own, at)->at, at);
}

static void consider_manning(const Situation *situation, const Element *element, BestAction *best) {
    const Army *army = situation->view.army;
    const Table *rules = &situation->ground->rules;
    for (const OwnWorks *own = army->works; own < army->works + army->works_count; own++) {
        for (int i = 0; i < works_berths(rules, &own->works) && !own->gone && !best_is_safe(best); i++) {
            Point at = works_berth(rules, &own->works, i);
            if (point_within(element->at, at, REACH_IN_BASES * situation->base) &&
                chart_objective_at(situation->chart, at) == element->objective && is_free(situation, at)) {
                consider_going(situation, element, at, situation->weights->moves.manning, best);
            }
        }
    }
}

// It will not go where it would then have to turn under the target's fire.
static void consider_places(const Situation *situation, const Element *element, const Element *firer,
                            const Element *target, BestAction *best) {
    Heading way = heading_between(firer->at, target->at, firer->facing);
    int tries = 0;
    for (int i = 0; i < COUNT_OF(PLACES) && tries < PLACES_TRIED && !best_is_safe(best); i++) {
        Point at = place_beside(firer->at, way, PLACES[i].x * situation->base / 10,
                                PLACES[i].y * situation->base / 10);
        if (is_free(situation, at) && situation_sees(situation, at, target->at) &&
            (arc_holds(at, heading_between(element->at, at, way), element->arc, target->at) ||
             target->no_fire || !element_covers(situation, target, at))) {
            tries++;
            consider_going(situation, element, at, situation->weights->moves.joining, best);
        }
    }
}

static void consider_joining(const Situation *situation, const Element *element, BestAction *best) {
    FOR_MATES(mate, element) {
        bool is_near = point_within(mate->at, element->at, REACH_IN_BASES * situation->base);
        const Element *target = is_near ? nearest_target(situation, mate) : NULL;
        if (target != NULL) {
            consider_places(situation, element, mate, target, best);
            return;
        }
    }
}

static void consider_forming_up(const Situation *situation, const Element *element, BestAction *best) {
    const MoveWeights *weights = &situation->weights->moves;
    int steps = *tally_of(situation, element, TALLY_MOVE);
    bool digs_in = weights->manning > 0;
    if (digs_in && !element->in_works && steps < STEPS_AN_INITIATIVE) {
        consider_manning(situation, element, best);
    }
    const Element *foe = nearest_foe_seen(situation, element->at);
    if (foe == NULL && !(digs_in && element->in_works) &&
        steps < (situation->attacking ? weights->legs : 0) + STEPS_AN_INITIATIVE - 1) {
        consider_joining(situation, element, best);
    } else if (foe != NULL && nearest_target(situation, element) == NULL &&
               *tally_of(situation, element, TALLY_PIVOT) == 0) {
        Command command = command_of(&VERB_PIVOT, element->id);
        command.toward = foe->at;
        consider_step(situation, element, command, situation->weights->pivot, best);
    }
}

// One that has lain down in this initiative stays down.
static bool may_form_up(const Situation *situation, const Element *element) {
    return element->armed && element->base->state == READY && element->in_command &&
           element_is_foot(element) && !element->type->stays_put &&
           *tally_of(situation, element, TALLY_PRONE) == 0;
}

void consider_forming(const Situation *situation, BestAction *best) {
    if (!situation->manner->thorough || situation->in_peril || !has_time_to_manoeuvre(situation)) {
        return;
    }
    FOR_FORCE(element, &situation->own) {
        if (!best_is_safe(best) && may_form_up(situation, element)) {
            consider_forming_up(situation, element, best);
        }
    }
}
