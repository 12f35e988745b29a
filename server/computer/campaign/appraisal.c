#include "server/computer/campaign/appraisal.h"

#include <math.h>

const double PREPARED = 1.5;
static const double WORTH[] = {[REGULAR] = 1, [GREEN] = 0.75, [VETERAN] = 1.25};
static const double CREDIT_A_DAY_LATER = 0.75;
static const double LIKELY_GARRISON = 1.5; // in an enemy's pā or redoubt of which there is no news

int appraisal_nearest(const Appraisal *appraisal, Spot spot) {
    const Route *route = site_route(appraisal->theatre, spot.site);
    if (route == NULL) {
        return spot.site;
    }
    return 2 * spot.along > route->length ? route->to : route->from;
}

int appraisal_hours(const Appraisal *appraisal, int from, int to) {
    return appraisal->theatre->distance[from][to] / MINUTES;
}

double strength_of_force(const Appraisal *appraisal, const Force *force) {
    double strength = 0;
    for (int unit = 0; unit < appraisal->troops->unit_count; unit++) {
        strength += force->stands[unit] * WORTH[appraisal->troops->units[unit].quality];
    }
    return strength;
}

static double credited(const Appraisal *appraisal, const Sighting *sighting) {
    if (sighting->activity == SEEN_DECOY) {
        return 0;
    }
    double days = (double)(appraisal->now - sighting->seen) / appraisal->theatre->rules.day_hours;
    bool stays = sighting->activity == SEEN_DUG_IN && !sighting->gone;
    return sighting->stands * (stays ? 1 : pow(CREDIT_A_DAY_LATER, days));
}

double strength_of_sighting(const Appraisal *appraisal, const Sighting *sighting) {
    return sighting->gone ? 0 : credited(appraisal, sighting);
}

static Position weigh(const Appraisal *appraisal, const Place *place, int holder) {
    Position position = {.ours = holder == appraisal->side};
    int theirs = 0;
    for (int side = 0; side < appraisal->theatre->side_count; side++) {
        if (position.ours ? side != holder : side == holder) {
            theirs = int_max(theirs, place->points[side]);
        }
    }
    position.stake = place->points[appraisal->side] + theirs;
    bool fortified = place->kind == PLACE_PA || place->kind == PLACE_REDOUBT;
    position.enemy = fortified && !position.ours && holder != NONE ? LIKELY_GARRISON : 0;
    return position;
}

// Reports of one body of men overlap, so the strongest counts and they are not added up. Men who have gone
// are still somewhere near.
static void mark(Appraisal *appraisal, const Sighting *sighting) {
    bool bound = sighting->activity == SEEN_MARCHING && sighting->toward != NONE;
    int place = bound ? sighting->toward : appraisal_nearest(appraisal, sighting->spot);
    double strength = strength_of_sighting(appraisal, sighting);
    Position *there = &appraisal->positions[place];
    if (sighting->side == appraisal->side) {
        there->allies = fmax(there->allies, strength);
        return;
    }
    bool prepared = sighting->activity == SEEN_DUG_IN || sighting->activity == SEEN_IN_AMBUSH;
    there->enemy = fmax(there->enemy, strength * (prepared ? PREPARED : 1));
    double threat = credited(appraisal, sighting);
    for (int i = 0; i < appraisal->theatre->place_count; i++) {
        if (appraisal_hours(appraisal, place, i) <= appraisal->theatre->rules.day_hours) {
            appraisal->positions[i].threat = fmax(appraisal->positions[i].threat, threat);
        }
    }
}

Appraisal appraise(Standpoint seen, Rng *rng) {
    const Theatre *theatre = seen.theatre;
    Appraisal appraisal = {
        seen, theatre, &seen.belief->troops, rng, side_of(theatre, seen.seat), .now = seen.board->hour};
    for (int place = 0; place < theatre->place_count; place++) {
        appraisal.positions[place] = weigh(&appraisal, &theatre->places[place], seen.belief->holders[place]);
    }
    FOR_SIGHTINGS (sighting, &seen.belief->sightings) {
        mark(&appraisal, sighting);
    }
    return appraisal;
}
