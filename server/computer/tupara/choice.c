// Commands, and picking the best of them.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/manoeuvre.h"
#include "server/rules/tupara/known/obstacles.h"

static const double SLIGHT_RISK = 0.05;

static double merit_of(double worth, double risk) {
    return worth / (risk + SLIGHT_RISK);
}

bool best_would_take(const BestAction *best, double worth, double risk) {
    return merit_of(worth, risk) > best->merit;
}

void best_offer(BestAction *best, const Command *command, double worth, double risk) {
    if (best_would_take(best, worth, risk)) {
        *best = (BestAction){*command, merit_of(worth, risk), risk};
    }
}

bool best_is_safe(const BestAction *best) {
    return best->command.verb != NULL && best->risk <= SLIGHT_RISK;
}

Command command_with_unit(const Verb *verb, const Element *element) {
    Command command = command_of(verb, element->id);
    command.given = element->type->in_unit ? ARG_TOGETHER : 0;
    return command;
}

bool command_is_legal(const Situation *situation, const Command *command, Plan *plan) {
    return command_check(situation->view, command, plan, UNHEARD);
}

Command command_if_legal(const Situation *situation, Command command) {
    Plan plan;
    return command_is_legal(situation, &command, &plan) ? command : NO_COMMAND;
}

Command command_for_any(const Situation *situation, Duty *duty) {
    FOR_FORCE(element, &situation->own) {
        Command command = duty(situation, element);
        if (command.verb != NULL) {
            return command;
        }
    }
    return NO_COMMAND;
}

double safety_from_mines(const Situation *situation, const Leg *leg) {
    Viewpoint view = situation->view;
    return obstacle_across(view.board, view.side, leg->path, MINEFIELD) != NULL
               ? 1 - mines_stopping_chance(view.board->rules, view.army->stands[leg->stand].base.troop)
               : 1;
}

// That no known enemy or minefield stops the mover of that leg. Those who miss the first mover cannot fire at
// the next.
static double safety_of_leg(const Situation *situation, const Manoeuvre *manoeuvre, int leg) {
    Viewpoint view = situation->view;
    const Leg *own = &manoeuvre->legs[leg];
    Threat threats[STANDS_MAX];
    int count = threats_to_leg(view, manoeuvre->gait, own, threats);
    double safety = safety_from_mines(situation, own);
    for (const Threat *threat = threats; threat < threats + count; threat++) {
        safety *= 1 - shot_stopping_chance(&situation->ground->rules, threat->shot) / (leg + 1);
    }
    return safety;
}

// Tracing fire is the main expense. Each leg can only make it worse, so it stops once it cannot be the best.
void best_offer_manoeuvre(const Situation *situation, BestAction *best, const Command *command,
                          const Manoeuvre *manoeuvre, Venture venture) {
    double climb = manoeuvre_climb_chance(situation->view, manoeuvre);
    double safety = 1;
    for (int leg = 0;; leg++) {
        double worth = venture.worth + safety * climb * venture.gain -
                       (1 - safety) * venture.halt_cost * situation->manner->caution;
        double risk = 1 - safety * climb * (1 - venture.risk);
        if (leg == manoeuvre->count || !best_would_take(best, worth, risk)) {
            best_offer(best, command, worth, risk);
            return;
        }
        safety *= safety_of_leg(situation, manoeuvre, leg);
    }
}
