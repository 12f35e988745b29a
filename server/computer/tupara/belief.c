// Where the hidden enemy is likely to be, and how strong. It goes only by what the seat has seen.
#include "server/computer/guess.h"
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/volley.h"

#include <math.h>

// Each multiplies a feature's odds.
static const double AT_AN_OBJECTIVE = 3;
static const double BESIDE_HIS_MEN = 1.5; // units are posted together, and are seldom all revealed at once
static const double LAST_SEEN_THERE = 12;

static const double DUG_IN = 0.15; // the share of hidden men who are taken to be in camouflaged works

// It is shared out among the features from which a shot could have come.
static const double FIRE_FROM_NOWHERE = 12;

enum { INITIATIVES_REMEMBERED = 8 };

// The least that his strength is taken to be, as a percentage of one's own. The most is twice that.
enum { DEFENDING = 35, IN_A_MEETING = 70, ATTACKING = 125 };

// That men in works have escaped all its searches of the feature, and its recons by fire, with a usual party
// each time.
static double chance_of_overlooking(const Situation *situation, int feature) {
    const Table *rules = &situation->ground->rules;
    int searches = situation->view.army->searches[feature];
    return pow(1 - chance_of_score(rules->search_finds_on), rules->searchers * searches) *
           pow(1 - recon_chance(rules, rules->stealthy, rules->searchers),
               situation->notes->memory.sweeps[feature]);
}

// Ground that fire has proved empty is ruled out. Ground that it has entered may still have men in works.
static double odds_on(const Situation *situation, int feature) {
    if (situation_suspects(situation, feature)) {
        return 1;
    }
    bool is_entered = features_hold(&situation->notes->memory.entered, feature) ||
                      situation->view.army->searches[feature] > 0;
    return is_entered && feature_may_hide_works(situation, feature)
               ? DUG_IN * chance_of_overlooking(situation, feature)
               : 0;
}

static void weigh_ground(const Situation *situation, float *odds) {
    const Ground *ground = situation->ground;
    FOR_FEATURES (i, &situation->notes->enemy_ground) {
        double plain = odds_on(situation, i);
        bool is_wanted =
            plain > 0 && chart_objective_at(situation->chart, ground->terrain.features[i].middle) != NONE;
        odds[i] = (float)(is_wanted ? AT_AN_OBJECTIVE * plain : plain);
    }
}

static void scale_each(const FeatureSet *features, double factor, float *odds) {
    FOR_FEATURES (i, features) {
        odds[i] *= (float)factor;
    }
}

static FeatureSet features_under(const Force *force) {
    FeatureSet features = {0};
    FOR_FORCE(element, force) {
        if (element->feature != NONE) {
            features_add(&features, element->feature);
        }
    }
    return features;
}

// He may have hidden again in ground that was proved empty before.
static void weigh_marks(const Situation *situation, float *odds) {
    const LastSeenList *marks = &situation->view.board->shown[seat_opponent(situation->view.side)].contacts;
    for (const LastSeen *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        int feature = site_at(situation->ground, mark->at).feature;
        if (feature != NONE && situation->ground->terrain.features[feature].conceals) {
            odds[feature] = fmaxf(odds[feature], (float)LAST_SEEN_THERE);
        }
    }
}

// A stand that has moved since tells less, but one that was hit has usually stayed where it was.
static void weigh_shot_at(const Situation *situation, const Element *target, float *odds) {
    FeatureSet sources = {0};
    double all = 0;
    FOR_FEATURES (i, &situation->notes->enemy_ground) {
        if (odds[i] > 0 && element_may_aim_at(situation, target, i)) {
            features_add(&sources, i);
            all += odds[i];
        }
    }
    scale_each(&sources, 1 + FIRE_FROM_NOWHERE / fmax(all, 1), odds);
}

void belief_read(const Situation *situation, float odds[FEATURES_MAX]) {
    memset(odds, 0, FEATURES_MAX * sizeof *odds);
    if (!situation->enemy_hides) {
        return;
    }
    weigh_ground(situation, odds);
    FeatureSet his = features_under(&situation->foes);
    scale_each(&his, BESIDE_HIS_MEN, odds);
    weigh_marks(situation, odds);
    FOR_FORCE(element, &situation->own) {
        int when = element_stand(situation, element)->ambushed_in;
        if (when > 0 && situation->view.board->initiatives - when <= INITIATIVES_REMEMBERED) {
            weigh_shot_at(situation, element, odds);
        }
    }
}

// With his dead. Nobody attacks without the numbers, so a defender expects more than his own and an attacker
// fewer. Once both sides are on the table, one that does not hide has shown all but any reserves.
static int guess_strength(const Situation *situation, int own) {
    const Board *board = situation->view.board;
    const Shown *enemy = &board->shown[seat_opponent(situation->view.side)];
    int known = enemy->losses;
    FOR_FORCE(foe, &situation->foes) {
        known += foe->type->counts;
    }
    if (board->stage > STAGE_DEPLOY && !situation->enemy_hides && !ground_is_blind(board->ground)) {
        return known;
    }
    Seat attacker = board->ground->terms.attacker;
    int percent = attacker == NONE ? IN_A_MEETING : attacker == situation->view.side ? DEFENDING : ATTACKING;
    int least = own * percent / 100;
    return rng_between(situation->rng, int_max(least, known), int_max(2 * least, known));
}

void belief_infer(const Situation *situation, Inference *inference) {
    Viewpoint view = situation->view;
    Seat enemy = seat_opponent(view.side);
    belief_read(situation, inference->odds[enemy]);
    int own = army_fighting_stands(view.army) + view.board->shown[view.side].losses;
    inference->enemy_strength = guess_strength(situation, own);
    guess_terms(&inference->enemy_terms, army_secret_terms(view.army), view.side,
                (Strengths){own, inference->enemy_strength, view.board->shown[enemy].losses}, situation->rng);
}
