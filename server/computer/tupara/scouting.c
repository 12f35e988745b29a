// Finding a hidden enemy: recon by fire, and searching for works.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/volley.h"

static const double SEARCH_WORTH = 0.1;
static const double EVEN_ODDS = 0.4;      // at which a feature is half suspected
static const double WORTH_A_SEARCH = 0.1; // the odds on a feature

enum { SEARCHES_OF_AN_OBJECTIVE = 3 };

bool element_should_search(const Situation *situation, const Element *element) {
    const Army *army = situation->view.army;
    if (!feature_may_hide_works(situation, element->feature) ||
        features_hold(&army->searched, element->feature)) {
        return false;
    }
    if (!situation->manner->thorough) {
        return army->searches[element->feature] < (element->objective != NONE ? SEARCHES_OF_AN_OBJECTIVE : 1);
    }
    float odds[FEATURES_MAX];
    belief_read(situation, odds);
    return odds[element->feature] > WORTH_A_SEARCH;
}

void consider_searches(const Situation *situation, BestAction *best) {
    FOR_FORCE(element, &situation->own) {
        if (!element->base->command || !element_should_search(situation, element)) {
            continue;
        }
        Command command = command_with_unit(&VERB_SEARCH, element);
        Plan plan;
        if (command_is_legal(situation, &command, &plan)) {
            best_offer_manoeuvre(situation, best, &command, &plan.manoeuvre,
                                 (Venture){SEARCH_WORTH, .halt_cost = 1});
        }
    }
}

// Those that have a Ghost in them, and with them those that are unscouted.
typedef struct {
    FeatureSet haunted;
    FeatureSet all;
    float odds[FEATURES_MAX]; // as a thorough player believes
} Suspects;

static Suspects suspects_of(const Situation *situation) {
    Suspects suspects = {0};
    FOR_FORCE(foe, &situation->foes) {
        if (foe->base->troop == GHOST && foe->feature != NONE) {
            features_add(&suspects.haunted, foe->feature);
            features_add(&suspects.all, foe->feature);
        }
    }
    FOR_FEATURES (i, &situation->notes->enemy_ground) {
        if (situation_suspects(situation, i)) {
            features_add(&suspects.all, i);
        }
    }
    if (situation->manner->thorough) {
        belief_read(situation, suspects.odds);
        for (int i = 0; i < situation->ground->terrain.feature_count; i++) {
            if (suspects.odds[i] > 0) {
                features_add(&suspects.all, i);
            }
        }
    }
    return suspects;
}

// From 0 to 1: a Ghost is there, or it is near, or the evidence points to it.
static double suspicion_of(const Situation *situation, const Suspects *suspects, const Element *scout,
                           int feature) {
    if (features_hold(&suspects->haunted, feature)) {
        return 1;
    }
    double stride = situation->chart->stride;
    double nearness =
        stride / (stride + point_distance(scout->at, situation->ground->terrain.features[feature].middle));
    double odds = suspects->odds[feature] * nearness;
    return situation->manner->thorough ? odds / (odds + EVEN_ODDS) : nearness;
}

// Lines of fire are traced only to a feature that would be the best action if the whole party had one.
static void consider_sweeps(const Situation *situation, const Suspects *suspects, const Element *scout,
                            BestAction *best) {
    const Table *rules = &situation->ground->rules;
    int party = 0;
    FOR_MATES(mate, scout) {
        party += mate->can_fire && elements_are_together(situation, mate, scout);
    }
    double at_best = recon_chance(rules, rules->stealthy, party);
    Command command = command_with_unit(&VERB_RECON, scout);
    FOR_FEATURES (i, &suspects->all) {
        double worth = situation->weights->discovery * suspicion_of(situation, suspects, scout, i);
        Plan plan;
        command.feature = i;
        if (best_would_take(best, at_best * worth, 1 - at_best) && element_may_aim_at(situation, scout, i) &&
            command_is_legal(situation, &command, &plan)) {
            double chance = recon_chance(rules, rules->stealthy, plan.party.count);
            best_offer(best, &command, chance * worth, 1 - chance);
        }
    }
}

// A gun or a command stand; or where that has no weapon, the stand after it.
static bool leads_the_fire(const Element *element) {
    const Element *first = element->leader;
    return element == (first->type->dice > 0 ? first : first->next_mate) &&
           (first->base->command || element->type->is_crew);
}

void consider_recon(const Situation *situation, BestAction *best) {
    // Four dice at the likeliest place have about this merit.
    if (!situation->enemy_hides || best->merit > situation->weights->discovery) {
        return;
    }
    Suspects suspects = suspects_of(situation);
    FOR_FORCE(scout, &situation->own) {
        if (leads_the_fire(scout) && !scout->hidden && scout->can_fire) {
            consider_sweeps(situation, &suspects, scout, best);
        }
    }
}
