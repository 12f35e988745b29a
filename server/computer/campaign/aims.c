// Where each force should go: the most points for the fewest hours, at odds that it can bear.
#include "server/computer/campaign/staff.h"

#include "server/rules/campaign/known/ways.h"

enum { WAYS_SURVEYED = 4, WHIMS = 100 };

static const double ODDS_TO_ATTACK = 1.1;
static const double ODDS_TO_DEFEND = 0.4;
static const double HOURS_THAT_HALVE = 12;
static const double RISK_UNTHREATENED = 0.12; // of losing a place that no enemy is known to be near
static const double RISK_THREATENED = 0.5;
static const double WORTH_OF_A_TARGET = 0.3; // for each enemy stand that can be beaten
static const double SHARED = 0.3;            // what is left of a place's merit once friends suffice for it
static const double PERSISTENCE = 1.3;       // in favour of what the force is doing already
static const double WHIM = 0.3;              // so that he cannot be foretold

static double merit_of_holding(const Position *position, double strength) {
    if (strength + position->allies < ODDS_TO_DEFEND * position->threat) {
        return 0;
    }
    bool guarded = position->allies * PREPARED > position->threat;
    double risk = position->threat >= 1 ? RISK_THREATENED : RISK_UNTHREATENED;
    return position->stake * risk * (guarded ? SHARED : 1);
}

static double merit_of_taking(const Position *position, double strength) {
    if (strength + position->allies < ODDS_TO_ATTACK * position->enemy) {
        return 0;
    }
    bool in_hand = position->allies > 2 * position->enemy;
    return (position->stake + WORTH_OF_A_TARGET * position->enemy) * (in_hand ? SHARED : 1);
}

static double merit_of(const Appraisal *appraisal, int place, const Force *force) {
    const Position *position = &appraisal->positions[place];
    double strength = strength_of_force(appraisal, force);
    bool ours = position->ours && position->enemy < 1;
    double merit = ours ? merit_of_holding(position, strength) : merit_of_taking(position, strength);
    merit *= 1 + WHIM * rng_below(appraisal->rng, WHIMS) / WHIMS;
    return path_end(force).site == place ? merit * PERSISTENCE : merit;
}

static double after_marching(const Appraisal *appraisal, double merit, int hours) {
    int left = appraisal->theatre->turns * appraisal->theatre->rules.day_hours - appraisal->now;
    return hours > left ? 0 : merit / (1 + hours / HOURS_THAT_HALVE);
}

// By the way that the force would really take, at its own pace.
static Aim survey_way(const Appraisal *appraisal, Force force, Aim aim) {
    const Theatre *theatre = appraisal->theatre;
    if (force.spot.site == aim.place) {
        return aim;
    }
    Paces paces = force_paces(theatre, appraisal->troops, &force);
    force.order = (Order){.kind = MARCH};
    if (!path_extend(theatre, paces, &force, (Spot){aim.place, 0})) {
        return (Aim){.place = aim.place};
    }
    int arrives = path_forecast(theatre, paces, force, appraisal->now).arrives;
    aim.merit = after_marching(appraisal, aim.merit, int_max(arrives - appraisal->now, 0));
    for (int i = 0; i < force.order.path_count; i++) {
        int place = force.order.path[i];
        const Position *position = &appraisal->positions[place];
        if (place != aim.place && strength_of_force(appraisal, &force) < ODDS_TO_ATTACK * position->enemy) {
            aim.merit = 0;
        }
        aim.wary |=
            i == 0 && !position->ours && (position->enemy > 0 || theatre->places[place].kind == PLACE_BUSH);
    }
    return aim;
}

static int take_highest(double *values, int count) {
    int highest = 0;
    for (int i = 1; i < count; i++) {
        highest = values[i] > values[highest] ? i : highest;
    }
    values[highest] = -1;
    return highest;
}

Aim aim_take(Appraisal *appraisal, const Force *force) {
    int count = appraisal->theatre->place_count;
    int here = appraisal_nearest(appraisal, force->spot);
    double merits[PLACES_MAX] = {0};
    double promise[PLACES_MAX] = {0};
    for (int i = 0; i < count; i++) {
        merits[i] = merit_of(appraisal, i, force);
        promise[i] = after_marching(appraisal, merits[i], appraisal_hours(appraisal, here, i));
    }
    Aim best = {here, merits[here], false};
    for (int surveyed = 0; surveyed < WAYS_SURVEYED; surveyed++) {
        int place = take_highest(promise, count);
        Aim aim = survey_way(appraisal, *force, (Aim){place, merits[place], false});
        best = aim.merit > best.merit ? aim : best;
    }
    appraisal->positions[best.place].allies += strength_of_force(appraisal, force);
    return best;
}
