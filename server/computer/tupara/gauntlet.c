// What the known enemy's reactions would do to a manoeuvre, as a thorough player reckons it.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/manoeuvre.h"

#include <math.h>

// Any hit halts a mover, and those who miss one cannot fire at the next.
Gauntlet gauntlet_of(const Situation *situation, const Manoeuvre *manoeuvre) {
    const Table *rules = &situation->ground->rules;
    Gauntlet gauntlet = {.safety = manoeuvre_climb_chance(situation->view, manoeuvre), .arrivals = {1}};
    double spent[STANDS_MAX] = {0};
    for (int leg = 0; leg < manoeuvre->count; leg++) {
        Threat threats[STANDS_MAX];
        int count = threats_to_leg(situation->view, manoeuvre->gait, &manoeuvre->legs[leg], threats);
        double safety = safety_from_mines(situation, &manoeuvre->legs[leg]);
        double unhit = safety;
        for (const Threat *threat = threats; threat < threats + count; threat++) {
            Odds odds = shot_odds(rules, &(Base){rules->usual, .state = READY}, &threat->shot, 1);
            double loaded = 1 - spent[threat->enemy];
            unhit *= 1 - loaded * (1 - odds.of[EFFECT_MISS]);
            safety *= 1 - loaded * (odds.of[EFFECT_SUPPRESS] + odds.of[EFFECT_KILL]);
            spent[threat->enemy] += loaded * odds.of[EFFECT_MISS];
        }
        double arrives = safety > 0 ? fmin(unhit / safety, 1) : 0;
        for (int i = leg + 1; i > 0; i--) {
            gauntlet.arrivals[i] += (gauntlet.arrivals[i - 1] - gauntlet.arrivals[i]) * arrives;
        }
        gauntlet.arrivals[0] *= 1 - arrives;
        gauntlet.pins += 1 - arrives;
        gauntlet.safety *= safety;
    }
    const MoveWeights *weights = &situation->weights->moves;
    gauntlet.toll =
        situation->manner->caution * (weights->halt * (1 - gauntlet.safety) + weights->pin * gauntlet.pins);
    return gauntlet;
}
