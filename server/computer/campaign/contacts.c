// Fight, screen or withdraw.
#include "server/computer/campaign/staff.h"

static const double ODDS_TO_FIGHT = 0.9;
static const double ODDS_TO_SCREEN = 0.45;
static const double DARING_A_POINT = 0.04; // the more a place is worth, the worse the odds that he accepts
static const double UNSEEN_ENEMY = 4;

static Choice choice_at(double odds) {
    return odds >= ODDS_TO_FIGHT ? FIGHT : odds >= ODDS_TO_SCREEN ? SCREEN : WITHDRAW;
}

Choice contacts_blind_choice(double strength) {
    return choice_at(strength / UNSEEN_ENEMY);
}

static double own_strength(const Appraisal *appraisal, const Contact *contact) {
    double strength = 0;
    for (int i = 0; i < contact->force_count; i++) {
        const Force *force = troops_force(appraisal->troops, contact->forces[i]);
        if (force != NULL) {
            bool prepared =
                force_is_dug_in(appraisal->theatre, force) || force_is_hidden(appraisal->theatre, force);
            strength += strength_of_force(appraisal, force) * (prepared ? PREPARED : 1);
        }
    }
    return strength;
}

Choice contacts_answer(const Appraisal *appraisal, const Contact *contact) {
    double ours = own_strength(appraisal, contact);
    double theirs = contact->ambushed ? UNSEEN_ENEMY : int_max(contact->stands, 1);
    bool prepared = contact->ambushed;
    FOR_SIGHTINGS (sighting, &appraisal->seen.belief->sightings) {
        if (sighting->spot.site != contact->spot.site || sighting->gone) {
            continue;
        }
        if (sighting->side == appraisal->side) {
            ours += strength_of_sighting(appraisal, sighting);
        } else {
            prepared |= sighting->activity == SEEN_DUG_IN;
        }
    }
    double stake = spot_is_place(contact->spot) ? appraisal->positions[contact->spot.site].stake : 0;
    return choice_at((1 + DARING_A_POINT * stake) * ours / (theirs * (prepared ? PREPARED : 1)));
}
