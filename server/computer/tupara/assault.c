// Close combat. Every stand on the losing side dies, so it is for good odds or a desperate hour.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/manoeuvre.h"

static const double HALT_COST = 0.4;    // of being stopped by fire on the way in
static const double GROUND_WORTH = 0.5; // of clearing an objective, before haste

enum { ASSAULTS_AN_INITIATIVE = 2 };

static double worth_of_winning(const Situation *situation, const Element *target) {
    double worth = 0;
    FOR_FORCE(foe, &situation->foes) {
        worth += foes_are_together(situation, foe, target);
    }
    if (target->objective == NONE) {
        return worth + (situation->attacking ? GROUND_WORTH * situation->haste / 2 : 0);
    }
    return worth + (situation->in_peril ? GAME_WORTH : GROUND_WORTH * situation->haste);
}

static void consider_assault(const Situation *situation, const Element *leader, const Element *target,
                             BestAction *best) {
    Command command = command_with_unit(&VERB_ASSAULT, leader);
    command.target = target->id;
    Plan plan;
    if (!command_is_legal(situation, &command, &plan)) {
        return;
    }
    Melee melee = melee_if_all_arrive(situation->view, &plan.manoeuvre);
    double win = melee_odds(&situation->ground->rules, &melee).win;
    double gain = win * worth_of_winning(situation, target) * situation->manner->melee -
                  (1 - win) * plan.manoeuvre.count;
    double cost = situation->attacking ? 0 : situation->weights->sally;
    best_offer_manoeuvre(situation, best, &command, &plan.manoeuvre,
                         (Venture){-cost, gain, HALT_COST, 1 - win});
}

bool is_in_reach(const Situation *situation, const Element *leader, const Element *target) {
    int reach = situation->chart->stride * (leader->type->on_foot ? 1 : 2);
    bool over_a_wall = point_within(leader->at, target->at, 2 * situation->base);
    return target->base->troop != GHOST && point_within(leader->at, target->at, reach) &&
           (over_a_wall || chart_delay(situation->chart, leader->at, target->at) == 0);
}

// The nearest enemy in reach who is at least that shaken, or NULL.
static const Element *nearest_prey(const Situation *situation, const Element *leader, State state) {
    const Element *nearest = NULL;
    FOR_FORCE(foe, &situation->foes) {
        if (foe->base->state >= state && element_is_nearer(foe, nearest, leader->at) &&
            is_in_reach(situation, leader, foe)) {
            nearest = foe;
        }
    }
    return nearest;
}

bool leads_an_assault(const Situation *situation, const Element *leader, int most) {
    return leader->type->may_command && leads_a_party(situation, leader) &&
           *tally_of(situation, leader, TALLY_ASSAULT) < most;
}

void consider_assaults(const Situation *situation, BestAction *best) {
    FOR_FORCE(leader, &situation->own) {
        bool charges = leads_an_assault(situation, leader, ASSAULTS_AN_INITIATIVE);
        const Element *nearest = charges ? nearest_prey(situation, leader, READY) : NULL;
        const Element *shaken = nearest ? nearest_prey(situation, leader, SUPPRESSED) : NULL;
        if (nearest != NULL) {
            consider_assault(situation, leader, nearest, best);
        }
        if (shaken != NULL && shaken != nearest) {
            consider_assault(situation, leader, shaken, best);
        }
    }
}

// A stand of the attacking unit that is not yet in contact comes up only if it can do so safely.
static Command bring_up(const Situation *situation, const Element *element) {
    Command command = command_of(&VERB_ASSAULT, element->id);
    if (*tally_of(situation, element, TALLY_ASSAULT) > 0 ||
        !command_is_apt(situation->view, &command, UNHEARD)) {
        return NO_COMMAND;
    }
    FOR_FORCE(foe, &situation->foes) {
        Plan plan;
        command.target = foe->id;
        if (command_is_legal(situation, &command, &plan)) {
            Threat threats[STANDS_MAX];
            return threats_to_leg(situation->view, GAIT_ASSAULT, &plan.manoeuvre.legs[0], threats) == 0
                       ? command
                       : NO_COMMAND;
        }
    }
    return NO_COMMAND;
}

Command next_in_assault(const Situation *situation) {
    Command command = command_for_any(situation, bring_up);
    return command.verb != NULL ? command : command_of(&VERB_FIGHT, NONE);
}
