// Opens and closes engagements. choices.c decides them.
#include "server/rules/campaign/secret/engagement.h"

#include "server/rules/campaign/secret/day.h"
#include "server/rules/campaign/secret/dispatch.h"

const Party *engagement_party(const Engagement *engagement, Seat seat) {
    FOR_PARTIES (party, engagement) {
        if (party->seat == seat) {
            return party;
        }
    }
    return NULL;
}

// This and the next look among the latest first, where an open one is.
const Engagement *engagement_known_as(const Campaign *campaign, Seat seat, int contact) {
    for (int i = campaign->engagement_count - 1; i >= 0; i--) {
        const Party *party = engagement_party(campaign->engagements[i], seat);
        if (party != NULL && party->contact == contact) {
            return campaign->engagements[i];
        }
    }
    return NULL;
}

static const Engagement *open_at(const Campaign *campaign, Spot spot) {
    for (int i = campaign->engagement_count - 1; i >= 0; i--) {
        const Engagement *engagement = campaign->engagements[i];
        if (engagement->state != CONTACT_SETTLED && spot_equal(engagement->spot, spot)) {
            return engagement;
        }
    }
    return NULL;
}

const Engagement *engagement_holding(const Campaign *campaign, const Force *force) {
    return force->engaged ? open_at(campaign, force->spot) : NULL;
}

bool engagements_are_settled(const Campaign *campaign) {
    for (int i = 0; i < campaign->engagement_count; i++) {
        if (campaign->engagements[i]->state != CONTACT_SETTLED) {
            return false;
        }
    }
    return true;
}

// Of the sides on the spot, the two that came first.
static void find_sides(const Campaign *campaign, Engagement *engagement) {
    const Theatre *theatre = campaign->board.theatre;
    int since[SIDES] = {INT32_MAX, INT32_MAX};
    for (int rank = 0; rank < SIDES; rank++) {
        int taken = rank == 0 ? NONE : engagement->sides[0];
        FOR_COMMANDERS (seat, theatre) {
            FOR_FORCES (force, &campaign->troops[seat]) {
                if (force->poses_as == 0 && spot_equal(force->spot, engagement->spot) &&
                    side_of(theatre, seat) != taken && force->arrived < since[rank]) {
                    since[rank] = force->arrived;
                    engagement->sides[rank] = side_of(theatre, seat);
                }
            }
        }
    }
    engagement->has_defender = since[0] < since[1];
    engagement->hour = since[1] > campaign->hour - theatre->rules.day_hours ? since[1] : campaign->hour;
}

static void enrol(Campaign *campaign, Engagement *engagement, Seat seat) {
    Party party = {.seat = seat, .arrived = campaign->hour};
    FOR_FORCES (force, &campaign->troops[seat]) {
        if (force->poses_as == 0 && spot_equal(force->spot, engagement->spot)) {
            force->engaged = true;
            party.arrived = int_min(party.arrived, force->arrived);
            party.forces[party.force_count++] = force->number;
        }
    }
    if (party.force_count > 0) {
        party.contact = ++campaign->beliefs[seat].last_contact;
        engagement->parties[engagement->party_count++] = party;
    }
}

bool engagement_found(const Campaign *campaign, const Engagement *engagement, Seat owner,
                      const Force *force) {
    const Theatre *theatre = campaign->board.theatre;
    for (int i = 0; i < engagement->party_count; i++) {
        Seat seat = engagement->parties[i].seat;
        const Watch *watch = watch_on(campaign, seat, owner, force->number);
        if (side_of(theatre, seat) != side_of(theatre, owner) && watch != NULL && watch->found) {
            return true;
        }
    }
    return false;
}

int engagement_rank(const Theatre *theatre, const Engagement *engagement, Seat seat) {
    return engagement->sides[0] == side_of(theatre, seat) ? 0 : 1;
}

static void spring_ambushes(const Campaign *campaign, Engagement *engagement) {
    const Theatre *theatre = campaign->board.theatre;
    for (int i = 0; i < engagement->party_count; i++) {
        Seat seat = engagement->parties[i].seat;
        FOR_FORCES (force, &campaign->troops[seat]) {
            engagement->hiding[engagement_rank(theatre, engagement, seat)] |=
                spot_equal(force->spot, engagement->spot) && force_is_hidden(theatre, force) &&
                !engagement_found(campaign, engagement, seat, force);
        }
    }
}

int engagement_estimate(const Campaign *campaign, const Engagement *engagement, Seat seat, bool close) {
    const Theatre *theatre = campaign->board.theatre;
    int stands = 0;
    int error = watch_error(campaign, seat, engagement->spot);
    FOR_PARTIES (party, engagement) {
        for (int i = 0; i < party->force_count && side_of(theatre, party->seat) != side_of(theatre, seat);
             i++) {
            const Force *force = troops_force(&campaign->troops[party->seat], party->forces[i]);
            const Watch *watch = watch_on(campaign, seat, party->seat, party->forces[i]);
            stands += force != NULL ? force_stands(force) : 0;
            error = watch != NULL ? watch->error : error;
        }
    }
    return watch_estimate(theatre, stands, error, close);
}

static bool is_scouting(const Campaign *campaign, const Party *party) {
    bool scouting = false;
    for (int i = 0; i < party->force_count; i++) {
        scouting |= force_task(troops_force(&campaign->troops[party->seat], party->forces[i])) == SCOUT;
    }
    return scouting;
}

Engagement *engagement_open(Campaign *campaign, Spot spot) {
    const Theatre *theatre = campaign->board.theatre;
    Engagement *engagement = engagement_add(campaign);
    engagement->spot = spot;
    find_sides(campaign, engagement);
    FOR_COMMANDERS (seat, theatre) {
        if (side_of(theatre, seat) == engagement->sides[0] ||
            side_of(theatre, seat) == engagement->sides[1]) {
            enrol(campaign, engagement, seat);
        }
    }
    spring_ambushes(campaign, engagement);
    for (int i = 0; i < engagement->party_count; i++) {
        Party *party = &engagement->parties[i];
        if (!engagement->hiding[1 - engagement_rank(theatre, engagement, party->seat)]) {
            party->estimate =
                engagement_estimate(campaign, engagement, party->seat, is_scouting(campaign, party));
        }
        Contact known = engagement_as_known(campaign, engagement, party);
        campaign_report(campaign, party->seat, (Report){REPORT_CONTACT, .contact = &known})->due = known.hour;
    }
    return engagement;
}

static bool comes_before(Spot a, Spot b) {
    return a.site < b.site || (a.site == b.site && a.along < b.along);
}

bool engagement_next_meeting(const Campaign *campaign, Spot *spot) {
    Spot first = {SITES_MAX, 0};
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        FOR_FORCES (force, &campaign->troops[seat]) {
            if (comes_before(*spot, force->spot) && comes_before(force->spot, first) &&
                force->poses_as == 0 &&
                campaign_enemy_is_at(campaign, side_of(campaign->board.theatre, seat), force->spot) &&
                open_at(campaign, force->spot) == NULL) {
                first = force->spot;
            }
        }
    }
    *spot = first;
    return first.site < SITES_MAX;
}

// In the map's order, so that a commander's contacts are not numbered by whose troops he has met.
void engagements_open(Campaign *campaign) {
    for (Spot spot = {NONE, 0}; engagement_next_meeting(campaign, &spot);) {
        engagement_open(campaign, spot);
    }
}

static void release(Campaign *campaign, Engagement *engagement, bool sprung) {
    engagement->state = CONTACT_SETTLED;
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        FOR_FORCES (force, &campaign->troops[seat]) {
            if (force->engaged && spot_equal(force->spot, engagement->spot)) {
                force->engaged = false;
                force->lain = sprung ? 0 : force->lain;
            }
        }
    }
}

void engagement_release(Campaign *campaign, Engagement *engagement) {
    release(campaign, engagement, true);
}

void engagement_break_off(Campaign *campaign, Engagement *engagement) {
    release(campaign, engagement, false);
}

void engagement_give_ground(Campaign *campaign, const Engagement *engagement, const Party *party) {
    for (int i = 0; i < party->force_count; i++) {
        Force *force = troops_force(&campaign->troops[party->seat], party->forces[i]);
        if (force != NULL && spot_equal(force->spot, engagement->spot)) {
            retreat_force(campaign, party->seat, force);
        }
    }
}

bool engagement_drives_off(const Engagement *engagement, int rank, int loser) {
    return loser == NONE ? rank == 1 || !engagement->has_defender : rank == loser;
}

void engagement_settle(const CampaignStep *step, Engagement *engagement, int loser) {
    FOR_PARTIES (party, engagement) {
        int rank = engagement_rank(step->theatre, engagement, party->seat);
        if (party->fights && engagement_drives_off(engagement, rank, loser)) {
            engagement_give_ground(step->campaign, engagement, party);
        }
    }
    engagement_release(step->campaign, engagement);
}
