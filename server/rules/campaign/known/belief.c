// A commander's map is a dated memory, in which old news never replaces newer.
#include "server/rules/campaign/known/belief.h"

int board_day(const Noticeboard *board) {
    return int_min(board->turn, board->theatre->turns);
}

int board_days_published(const Noticeboard *board) {
    return board->hour / board->theatre->rules.day_hours;
}

bool board_all_are_ready(const Noticeboard *board) {
    bool ready = true;
    FOR_COMMANDERS (seat, board->theatre) {
        ready &= board->ready[seat];
    }
    return ready;
}

static void remove_sighting(Belief *belief, int index) {
    belief->sightings.count--;
    for (int i = index; i < belief->sightings.count; i++) {
        belief->sightings.items[i] = belief->sightings.items[i + 1];
    }
}

// Two bodies that are seen on one route in the same hour are different troops.
static bool are_the_same_troops(const Sighting *a, const Sighting *b) {
    bool alike = a->spot.site == b->spot.site && a->side == b->side && a->commander == b->commander;
    return a->track == b->track || (alike && (a->seen != b->seen || a->spot.along == b->spot.along));
}

static int oldest_sighting(const Belief *belief) {
    int oldest = 0;
    for (int i = 1; i < belief->sightings.count; i++) {
        oldest = belief->sightings.items[i].seen < belief->sightings.items[oldest].seen ? i : oldest;
    }
    return oldest;
}

void belief_learn(Belief *belief, Sighting sighting) {
    bool superseded = false;
    sighting.number = 0;
    for (int i = belief->sightings.count - 1; i >= 0; i--) {
        const Sighting *known = &belief->sightings.items[i];
        if (!are_the_same_troops(known, &sighting)) {
            continue;
        }
        if (known->seen >= sighting.seen) {
            superseded = true;
        } else {
            sighting.number = known->track == sighting.track ? known->number : sighting.number;
            remove_sighting(belief, i);
        }
    }
    if (!superseded && belief->sightings.count == SIGHTINGS_MAX) {
        int oldest = oldest_sighting(belief);
        if (belief->sightings.items[oldest].seen < sighting.seen) {
            remove_sighting(belief, oldest);
        }
    }
    if (!superseded && belief->sightings.count < SIGHTINGS_MAX) {
        sighting.number = sighting.number > 0 ? sighting.number : ++belief->last_sighting;
        sighting.gone |= belief->looked[sighting.spot.site] > sighting.seen;
        belief->sightings.items[belief->sightings.count++] = sighting;
    }
}

void belief_look(Belief *belief, int site, int hour, int holder) {
    if (hour < belief->looked[site]) {
        return;
    }
    belief->looked[site] = hour;
    if (site < PLACES_MAX) {
        belief->holders[site] = holder;
    }
    FOR_SIGHTINGS (sighting, &belief->sightings) {
        sighting->gone |= sighting->spot.site == site && sighting->seen < hour;
    }
}

void belief_forget(Belief *belief, int before) {
    for (int i = belief->sightings.count - 1; i >= 0; i--) {
        if (belief->sightings.items[i].seen < before) {
            remove_sighting(belief, i);
        }
    }
}

const Sighting *belief_sighting(const Belief *belief, int number) {
    FOR_SIGHTINGS (sighting, &belief->sightings) {
        if (sighting->number == number) {
            return sighting;
        }
    }
    return NULL;
}

const Contact *belief_contact(const Belief *belief, int number) {
    FOR_CONTACTS (contact, &belief->contacts) {
        if (contact->number == number) {
            return contact;
        }
    }
    return NULL;
}

const Unsent *belief_unsent(const Belief *belief, int number) {
    for (int i = 0; i < belief->unsent_count; i++) {
        if (belief->unsent[i].number == number) {
            return &belief->unsent[i];
        }
    }
    return NULL;
}

const Contact *belief_unanswered(const Belief *belief) {
    const Contact *last = NULL;
    FOR_CONTACTS (contact, &belief->contacts) {
        last = contact->state == CONTACT_CHOOSING && contact->choice == UNCHOSEN ? contact : last;
    }
    return last;
}

int belief_open_contacts(const Belief *belief) {
    int count = 0;
    FOR_CONTACTS (contact, &belief->contacts) {
        count += contact->state != CONTACT_SETTLED;
    }
    return count;
}
