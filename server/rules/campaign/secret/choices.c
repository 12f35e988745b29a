// Fight, screen or withdraw. A side is as bold as its boldest commander, and the bolder side keeps the
// ground.
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/engagement.h"
#include "server/rules/campaign/secret/events.h"
#include "server/rules/campaign/secret/luck.h"

// An engagement in which everybody has chosen.
typedef struct {
    const CampaignStep *step;
    Campaign *campaign;
    Engagement *engagement;
    Choice boldest[SIDES];
} Parley;

static int rank_of(const Parley *parley, const Party *party) {
    return engagement_rank(parley->step->theatre, parley->engagement, party->seat);
}

static Force *force_of(const Campaign *campaign, const Party *party, int index) {
    return troops_force(&campaign->troops[party->seat], party->forces[index]);
}

void engagement_choose(Campaign *campaign, const Engagement *engagement, Seat seat, Choice choice) {
    ptrdiff_t index = engagement_party(engagement, seat) - engagement->parties;
    engagement_edit(campaign, engagement)->parties[index].choice = choice;
}

static Choice standing_choice(const Campaign *campaign, const Party *party) {
    Choice boldest = WITHDRAW;
    for (int i = 0; i < party->force_count; i++) {
        const Force *force = force_of(campaign, party, i);
        boldest = force != NULL && force->on_contact > boldest ? force->on_contact : boldest;
    }
    return boldest;
}

void engagements_choose_for(Campaign *campaign, Seat seat) {
    for (int i = 0; i < campaign->engagement_count; i++) {
        const Engagement *engagement = campaign->engagements[i];
        const Party *party =
            engagement->state == CONTACT_CHOOSING ? engagement_party(engagement, seat) : NULL;
        if (party != NULL && party->choice == UNCHOSEN) {
            engagement_choose(campaign, engagement, seat, standing_choice(campaign, party));
        }
    }
}

// Why he fights, or else REPORT_LEFT_TO_ALLIES. One who would not may have to, when the enemy does.
static ReportKind why_he_fights(const Parley *parley, const Party *party) {
    int enemy = 1 - rank_of(parley, party);
    if (party->choice == FIGHT || parley->boldest[enemy] != FIGHT) {
        return party->choice == FIGHT ? REPORT_ENEMY_STANDS : REPORT_LEFT_TO_ALLIES;
    }
    if (parley->engagement->hiding[enemy]) {
        return REPORT_AMBUSHED;
    }
    for (int i = 0; i < party->force_count; i++) {
        const Force *force = force_of(parley->campaign, party, i);
        if (force != NULL && !retreat_is_open(parley->campaign, party->seat, force)) {
            return REPORT_CUT_OFF;
        }
    }
    bool overrun = luck_befalls(parley->campaign->luck[party->seat], LUCK_SCREEN, party->contact,
                                parley->step->theatre->rules.screen_caught);
    return party->choice == SCREEN && overrun ? REPORT_SCREEN_CAUGHT : REPORT_LEFT_TO_ALLIES;
}

static void join_battle(const Parley *parley, const ReportKind *reasons) {
    Engagement *engagement = parley->engagement;
    for (int i = 0; i < engagement->party_count; i++) {
        Party *party = &engagement->parties[i];
        party->fights = reasons[i] != REPORT_LEFT_TO_ALLIES;
        campaign_report(parley->campaign, party->seat, (Report){reasons[i], .spot = engagement->spot});
        if (!party->fights) {
            engagement_give_ground(parley->campaign, engagement, party);
        }
    }
    engagement->state = CONTACT_FIGHTING;
    fight_begin(parley->step, engagement);
}

// The index of the side that stays, or NONE.
static int keeper_of_ground(const Parley *parley) {
    if (parley->boldest[0] != parley->boldest[1]) {
        return parley->boldest[0] > parley->boldest[1] ? 0 : 1;
    }
    return parley->boldest[0] == SCREEN && parley->engagement->has_defender ? 0 : NONE;
}

static void tell_of_parting(const Parley *parley, const Party *party, int keeper) {
    int enemy = 1 - rank_of(parley, party);
    Report report = {keeper == enemy                    ? REPORT_ENEMY_STAYED
                     : parley->boldest[enemy] == SCREEN ? REPORT_ENEMY_SCREENED
                                                        : REPORT_ENEMY_DREW_OFF,
                     .spot = parley->engagement->spot};
    if (party->choice == SCREEN) {
        report.number = engagement_estimate(parley->campaign, parley->engagement, party->seat, true);
    }
    campaign_report(parley->campaign, party->seat, report);
}

static void hinder(const Parley *parley, const Party *party) {
    int hours = parley->step->theatre->rules.screen_delay;
    for (int i = 0; i < party->force_count && hours > 0; i++) {
        Force *force = force_of(parley->campaign, party, i);
        if (force != NULL) {
            force->delay = int_max(force->delay, hours);
            campaign_report(parley->campaign, party->seat,
                            (Report){REPORT_HELD_UP, .name = force->name, .number = hours});
        }
    }
}

static void part(const Parley *parley) {
    Engagement *engagement = parley->engagement;
    int keeper = keeper_of_ground(parley);
    FOR_PARTIES (party, engagement) {
        tell_of_parting(parley, party, keeper);
    }
    FOR_PARTIES (party, engagement) {
        int rank = rank_of(parley, party);
        if (rank != keeper || party->choice == WITHDRAW) {
            engagement_give_ground(parley->campaign, engagement, party);
        } else if (parley->boldest[1 - rank] == SCREEN) {
            hinder(parley, party);
        }
    }
    engagement_release(parley->campaign, engagement);
}

static void decide(const CampaignStep *step, Engagement *engagement) {
    Parley parley = {step, step->campaign, .engagement = engagement};
    FOR_PARTIES (party, engagement) {
        Choice *boldest = &parley.boldest[rank_of(&parley, party)];
        *boldest = party->choice > *boldest ? party->choice : *boldest;
    }
    ReportKind reasons[SEATS_MAX] = {0};
    bool stands[SIDES] = {false};
    for (int i = 0; i < engagement->party_count; i++) {
        reasons[i] = why_he_fights(&parley, &engagement->parties[i]);
        stands[rank_of(&parley, &engagement->parties[i])] |= reasons[i] != REPORT_LEFT_TO_ALLIES;
    }
    if (stands[0] && stands[1]) {
        join_battle(&parley, reasons);
    } else {
        part(&parley);
    }
}

static bool all_have_chosen(const Engagement *engagement) {
    bool chosen = true;
    FOR_PARTIES (party, engagement) {
        chosen &= party->choice != UNCHOSEN;
    }
    return chosen;
}

bool engagements_decide(const CampaignStep *step) {
    bool any = false;
    for (int i = 0; i < step->campaign->engagement_count; i++) {
        const Engagement *engagement = step->campaign->engagements[i];
        if (engagement->state == CONTACT_CHOOSING && all_have_chosen(engagement)) {
            decide(step, engagement_edit(step->campaign, engagement));
            any = true;
        }
    }
    return any;
}
