// Close combat, as a thorough player weighs it: against every enemy in reach, by the dead on both sides.
#include "server/computer/tupara/tactics.h"

#include <math.h>

static const double GROUND_WORTH = 0.05; // to an attacker, of any but an objective, before haste
static const double TOO_RARE = 0.02;     // a chance that is not worth working out a close combat for

enum { CHARGES_AN_INITIATIVE = 5 };

static double worth_of_ground(const Situation *situation, const Element *target) {
    if (target->objective == NONE) {
        return situation->attacking ? GROUND_WORTH * situation->haste : 0;
    }
    return situation->in_peril ? GAME_WORTH : situation->weights->fights.objective * situation->haste;
}

static double worth_of_melee(const Situation *situation, MeleeOdds odds, const Element *target) {
    const Weights *weights = situation->weights;
    double kills =
        weights->fights.kill * odds.dead[DEFENDERS] * (target->type->counts ? 1 : weights->fights.at_support);
    return situation->manner->melee * (kills + odds.win * worth_of_ground(situation, target)) -
           weights->fights.loss * odds.dead[ATTACKERS] - weights->sally;
}

double worth_of_charging(const Situation *situation, const Party *party, const Element *target) {
    const Board *board = situation->view.board;
    Band contacted = {.count = 0};
    band_add(&contacted, target->base, target->id);
    Melee melee = {.bands[DEFENDERS] =
                       melee_defenders(board, seat_opponent(situation->view.side), &contacted)};
    for (int i = 0; i < party->count; i++) {
        band_add(&melee.bands[ATTACKERS], &situation->view.army->stands[party->stands[i]].base, 0);
    }
    melee_draw_up(board, &melee);
    return worth_of_melee(situation, melee_odds(board->rules, &melee), target);
}

// Returns its worth. Those who are pinned on the way leave the rest to fight without them.
static double weigh_charge(const Situation *situation, const Element *leader, const Element *target,
                           BestAction *best) {
    Command command = command_with_unit(&VERB_ASSAULT, leader);
    command.target = target->id;
    Plan plan;
    if (!command_is_legal(situation, &command, &plan)) {
        return 0;
    }
    Gauntlet gauntlet = gauntlet_of(situation, &plan.manoeuvre);
    double worth = -gauntlet.toll;
    double keeps_initiative = gauntlet.safety * gauntlet.arrivals[0];
    for (Manoeuvre *charge = &plan.manoeuvre; charge->count > 0; charge->count--) {
        double chance = gauntlet.safety * gauntlet.arrivals[charge->count];
        if (chance > TOO_RARE) {
            Melee melee = melee_if_all_arrive(situation->view, charge);
            MeleeOdds odds = melee_odds(&situation->ground->rules, &melee);
            worth += chance * worth_of_melee(situation, odds, target);
            keeps_initiative += chance * odds.win;
        }
    }
    best_offer(best, &command, worth, 1 - keeps_initiative);
    return worth;
}

static double weigh_charges(const Situation *situation, const Element *leader, BestAction *best) {
    double most = 0;
    if (leads_an_assault(situation, leader, CHARGES_AN_INITIATIVE)) {
        FOR_FORCE(foe, &situation->foes) {
            most = is_in_reach(situation, leader, foe)
                       ? fmax(most, weigh_charge(situation, leader, foe, best))
                       : most;
        }
    }
    return most;
}

double worth_of_best_charge(const Situation *situation, const Element *leader) {
    return weigh_charges(situation, leader, &(BestAction){0});
}

void consider_charges(const Situation *situation, BestAction *best) {
    FOR_FORCE(leader, &situation->own) {
        weigh_charges(situation, leader, best);
    }
}
