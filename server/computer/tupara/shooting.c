// Fire, in one's own initiative and in reaction, and turning to bring it to bear.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/reaction.h"

static const double SUPPRESSION_WORTH = 0.45;
static const double PIN_WORTH = 0.08;
static const double INITIATIVE_WORTH = 0.4;
static const double BREACH_WORTH = 0.5;

enum { MISSIONS_SAVED = 2 };

static double chance_to_stop(Odds odds) {
    return odds.of[EFFECT_KILL] + odds.of[EFFECT_SUPPRESS];
}

static double worth_of_hits(Odds odds, const Base *target, double suppression) {
    return odds.of[EFFECT_KILL] + suppression * odds.of[EFFECT_SUPPRESS] +
           (target->state == READY ? PIN_WORTH * odds.of[EFFECT_PIN] : 0);
}

double worth_of_volley(Odds odds, const Base *target) {
    return worth_of_hits(odds, target, SUPPRESSION_WORTH);
}

static double cost_in_secrecy(const Situation *situation, const Element *firer, VolleyOdds odds) {
    return firer->hidden ? situation->manner->secrecy * situation->weights->secrecy * odds.revealed : 0;
}

static double stakes_of(const Situation *situation, const Base *target) {
    return (chart_objective_at(situation->chart, target->at) != NONE ? 2 : 1) *
           (type_of(&situation->ground->rules, target)->counts ? 1 : situation->weights->at_support);
}

// False if it is not legal.
static bool consider_volley(const Situation *situation, const Element *firer, int target, BestAction *best) {
    bool alone = manner_overlooks(situation->manner, situation->rng);
    Command command = alone ? command_of(&VERB_FIRE, firer->id) : command_with_unit(&VERB_FIRE, firer);
    command.target = target;
    Plan plan;
    if (!command_is_legal(situation, &command, &plan)) {
        return false;
    }
    Volley volley = fire_volley(situation->view, &plan);
    VolleyOdds odds = volley_odds(situation->view, &volley);
    double worth = worth_of_hits(odds.effects, &volley.post.base, situation->weights->suppression);
    best_offer(best, &command,
               stakes_of(situation, &volley.post.base) * worth - cost_in_secrecy(situation, firer, odds),
               1 - chance_to_stop(odds.effects));
    return true;
}

const Element *nearest_target(const Situation *situation, const Element *firer) {
    const Element *nearest = NULL;
    FOR_FORCE(foe, &situation->foes) {
        if (foe->base->troop != GHOST && element_is_nearer(foe, nearest, firer->at) &&
            element_covers(situation, firer, foe->at)) {
            nearest = foe;
        }
    }
    return nearest;
}

// Most must fire at the nearest enemy, unless a friend is in the way. Indirect fire needs no sight of its
// own.
static void consider_volleys(const Situation *situation, const Element *firer, BestAction *best) {
    const Element *nearest = nearest_target(situation, firer);
    bool may_choose = firer->type->picks_target || situation->ground->rules.options.skip_suppressed;
    if (firer->type->fire == FIRE_DIRECT &&
        (nearest == NULL || (!may_choose && consider_volley(situation, firer, nearest->id, best)))) {
        return;
    }
    int targets[STANDS_MAX];
    int count = fire_targets(situation->view, called_unit(situation->view, firer->id), 1, targets);
    for (int i = 0; i < count; i++) {
        consider_volley(situation, firer, targets[i], best);
    }
}

// The first breach is the one that matters.
static void consider_bombarding(const Situation *situation, const Element *gun, BestAction *best) {
    const Ground *ground = situation->ground;
    double chance = bombard_chance(&ground->rules, gun->base->troop);
    int breaches = 0;
    FOR_FEATURES (i, &situation->view.board->breached) {
        breaches++;
    }
    double worth = chance * BREACH_WORTH / (1 + breaches);
    Command command = command_of(&VERB_BOMBARD, gun->id);
    for (; command.feature < ground->terrain.feature_count && best_would_take(best, worth, 1 - chance);
         command.feature++) {
        if (ground->terrain.features[command.feature].rules.is_breachable &&
            command_if_legal(situation, command).verb != NULL) {
            best_offer(best, &command, worth, 1 - chance);
        }
    }
}

// Off-table fire, and indirect fire of which there is only so much.
static bool fires_missions(const Situation *situation, const Element *firer) {
    return firer->type->fire == FIRE_OFF_TABLE ||
           (firer->type->fire == FIRE_INDIRECT && stand_missions_left(situation->view, firer->id) != NONE);
}

// An attacker who has smoke keeps his last missions for it, until time is short.
static bool saves_for_smoke(const Situation *situation, const Element *firer) {
    int left = stand_missions_left(situation->view, firer->id);
    return firer->type->smoke > 0 && left != NONE && left <= MISSIONS_SAVED && situation->attacking &&
           situation->haste < DESPERATE_HASTE;
}

void consider_missions(const Situation *situation, BestAction *best) {
    FOR_FORCE(firer, &situation->own) {
        if (firer->can_fire && fires_missions(situation, firer) && !saves_for_smoke(situation, firer)) {
            consider_volleys(situation, firer, best);
        }
    }
}

void consider_fire(const Situation *situation, BestAction *best) {
    FOR_FORCE(firer, &situation->own) {
        if (firer->can_fire && !fires_missions(situation, firer)) {
            consider_volleys(situation, firer, best);
        }
        if (firer->can_fire && firer->type->breaches && situation->attacking) {
            consider_bombarding(situation, firer, best);
        }
    }
}

static void consider_pivot(const Situation *situation, const Element *element, Point toward,
                           BestAction *best) {
    Command command = command_with_unit(&VERB_PIVOT, element);
    command.toward = toward;
    Plan plan;
    if (command_is_legal(situation, &command, &plan)) {
        best_offer_manoeuvre(
            situation, best, &command, &plan.manoeuvre,
            (Venture){situation->weights->pivot * plan.manoeuvre.count, .halt_cost = SUPPRESSION_WORTH});
    }
}

// A defender faces the nearest enemy that he has lost sight of, who may come on from there.
static const Element *threat_from_behind(const Situation *situation, const Element *element) {
    const Element *foe = situation->attacking ? NULL : force_nearest(&situation->lost, element->at);
    bool threatens = foe != NULL && point_within(foe->at, element->at, situation->chart->stride) &&
                     !arc_holds(element->at, element->facing, element->arc, foe->at);
    return threatens ? foe : NULL;
}

void consider_pivots(const Situation *situation, BestAction *best) {
    FOR_FORCE(element, &situation->own) {
        bool may_turn = element->armed && !element->hidden && has_time_to_manoeuvre(situation) &&
                        leads_a_party(situation, element) &&
                        *tally_of(situation, element, TALLY_PIVOT) == 0 &&
                        nearest_target(situation, element) == NULL;
        const Element *foe = may_turn ? nearest_foe_seen(situation, element->at) : NULL;
        foe = may_turn && foe == NULL ? threat_from_behind(situation, element) : foe;
        if (foe != NULL) {
            consider_pivot(situation, element, foe->at, best);
        }
    }
}

static void consider_reacting(const Situation *situation, const Element *firer, BestAction *best) {
    Command command = command_with_unit(&VERB_REACT, firer);
    Plan plan;
    if (!command_is_legal(situation, &command, &plan)) {
        return;
    }
    Volley volley = reaction_volley(situation->view, &(Reaction){plan.party, plan.pace});
    VolleyOdds odds = volley_odds(situation->view, &volley);
    double worth =
        worth_of_volley(odds.effects, &volley.post.base) + INITIATIVE_WORTH * chance_to_stop(odds.effects);
    best_offer(best, &command, worth - cost_in_secrecy(situation, firer, odds), 0);
}

Command next_reaction(const Situation *situation) {
    BestAction best = {.command = command_of(&VERB_HOLD_FIRE, NONE)};
    bool firers[STANDS_MAX] = {false};
    reaction_firers(situation->view, firers);
    FOR_FORCE(firer, &situation->own) {
        if (firers[firer->id] && !manner_overlooks(situation->manner, situation->rng)) {
            consider_reacting(situation, firer, &best);
        }
    }
    return best.command;
}
