// The invariants: stands are conserved, and everything is somewhere on the map.
#include "server/rules/campaign/known/ways.h"
#include "server/rules/campaign/secret/engagement.h"

static bool is_on_map(const Theatre *theatre, Spot spot) {
    if (spot_is_place(spot)) {
        return spot.site >= 0 && spot.site < theatre->place_count && spot.along == 0;
    }
    return spot.site < PLACES_MAX + theatre->route_count && spot.along > 0 &&
           spot.along < site_route(theatre, spot.site)->length;
}

static bool path_is_whole(const Theatre *theatre, const Force *force) {
    Spot last = force->spot;
    for (int i = 0; i < force->order.path_count; i++) {
        Spot next = {force->order.path[i], 0};
        bool joined = spot_is_place(last) ? way_between(theatre, last.site, next.site) != NONE
                                          : way_along(theatre, last.site, next) != NONE;
        if (!joined) {
            return false;
        }
        last = next;
    }
    return true;
}

static void check_forces(const Theatre *theatre, const Troops *troops, Refusal *refusal) {
    int last = 0;
    FOR_FORCES (force, troops) {
        if (force->number <= last || force->number > troops->last_number) {
            refuse(refusal, "unsound", "%s has a number out of order.", force->name);
        }
        if ((force_stands(force) > 0) == (force->poses_as > 0)) {
            refuse(refusal, "unsound", "%s is neither troops nor a decoy.", force->name);
        }
        if (!is_on_map(theatre, force->spot) || !path_is_whole(theatre, force)) {
            refuse(refusal, "unsound", "%s is off the map, or its path is broken.", force->name);
        }
        if (force->order.kind == JOIN && troops_force(troops, force->order.target) == NULL) {
            refuse(refusal, "unsound", "%s is to join a force that does not exist.", force->name);
        }
        last = force->number;
    }
    if ((troops_force(troops, troops->headquarters) != NULL) != (troops_stands(troops) > 0)) {
        refuse(refusal, "unsound", "A commander is not with his troops.");
    }
}

static void check_stands(const Troops *troops, Refusal *refusal) {
    static const Unit NO_UNIT;
    for (int i = 0; i < UNITS_MAX; i++) {
        const Unit *unit = i < troops->unit_count ? &troops->units[i] : &NO_UNIT;
        int counted = unit->recovering + unit->lost;
        bool negative = unit->recovering < 0 || unit->lost < 0;
        FOR_FORCES (force, troops) {
            counted += force->stands[i];
            negative |= force->stands[i] < 0;
        }
        if (negative || counted != unit->mustered) {
            refuse(refusal, "unsound", "%s has %d stands accounted for, of %d.", unit->name, counted,
                   unit->mustered);
        }
    }
}

static void check_sightings(const Theatre *theatre, const Belief *belief, Refusal *refusal) {
    FOR_SIGHTINGS (sighting, &belief->sightings) {
        if (!is_on_map(theatre, sighting->spot) || sighting->seen > sighting->received) {
            refuse(refusal, "unsound", "A sighting is off the map, or came before it was seen.");
        }
    }
}

static bool is_in_an_engagement(const Campaign *campaign, Seat seat, const Force *force) {
    const Engagement *engagement = engagement_holding(campaign, force);
    return engagement != NULL && engagement_party(engagement, seat) != NULL;
}

bool campaign_is_sound(const Campaign *campaign, Refusal *refusal) {
    const Theatre *theatre = campaign->board.theatre;
    if (!campaign_references_hold(campaign)) {
        return refuse(refusal, "unsound", "It names a commander, side, place or route that does not exist.");
    }
    FOR_COMMANDERS (seat, theatre) {
        check_forces(theatre, &campaign->troops[seat], refusal);
        check_stands(&campaign->troops[seat], refusal);
        check_sightings(theatre, &campaign->beliefs[seat], refusal);
        FOR_FORCES (force, &campaign->troops[seat]) {
            if (force->engaged && !is_in_an_engagement(campaign, seat, force)) {
                refuse(refusal, "unsound", "%s is held by a contact that it is not in.", force->name);
            }
        }
    }
    return !refused(refusal);
}
