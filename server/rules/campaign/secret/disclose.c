// Where facts cross from the truth into a commander's belief. The umpire's dispatches and Kohu's own come
// this one way, and are put in order by what they say, so that nobody can tell them apart.
#include "server/rules/campaign/files/papers.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/dispatch.h"
#include "server/rules/campaign/secret/engagement.h"

static void add_line(const CampaignStep *step, const Dispatch *dispatch, bool timed) {
    Campaign *campaign = step->campaign;
    const json_t *line = papers_add_line(&campaign->beliefs[dispatch->to], &campaign->board, dispatch, timed);
    campaign_tell(step, dispatch->to, (CampaignEvent){EVENT_REPORT, .line = line});
}

static void learn(Belief *belief, Sighting sighting, int hour) {
    sighting.received = hour;
    belief_learn(belief, sighting);
}

// Returns whether anybody has it. What it says of the reader's own troops stays in it, and off his map.
static bool deliver_letter(Campaign *campaign, const Dispatch *dispatch) {
    const Theatre *theatre = campaign->board.theatre;
    const Letter *letter = dispatch->letter;
    Belief *belief = &campaign->beliefs[dispatch->to];
    if (letter->fate != LETTER_ARRIVED) {
        papers_add_lost_letter(campaign, dispatch);
    }
    if (letter->fate != LETTER_ARRIVED && letter->fate != LETTER_CAPTURED) {
        return false;
    }
    papers_add_letter(belief, theatre, dispatch);
    for (const Sighting *each = letter->enclosed; each < letter->enclosed + letter->enclosed_count; each++) {
        if (each->side != side_of(theatre, dispatch->to) ||
            (each->commander != NO_SEAT && each->commander != dispatch->to)) {
            learn(belief, *each, dispatch->due);
        }
    }
    return true;
}

static void deliver(const CampaignStep *step, const Dispatch *dispatch, bool timed) {
    Belief *belief = &step->campaign->beliefs[dispatch->to];
    const Sighting *sighting = &dispatch->sighting;
    if (dispatch->kind == DISPATCH_LOOK) {
        belief_look(belief, sighting->spot.site, sighting->seen, sighting->side);
        return;
    }
    if (dispatch->kind == DISPATCH_SIGHTING) {
        learn(belief, *sighting, dispatch->due);
    }
    if (dispatch->kind != DISPATCH_LETTER || deliver_letter(step->campaign, dispatch)) {
        add_line(step, dispatch, timed);
    }
}

static bool tells_of_the_enemy(const Theatre *theatre, const Dispatch *dispatch) {
    if (dispatch->kind == DISPATCH_SIGHTING) {
        return dispatch->sighting.side != side_of(theatre, dispatch->to);
    }
    return dispatch->kind == DISPATCH_REPORT &&
           (dispatch->topic == TOPIC_SIGHTING || dispatch->topic == TOPIC_CONTACT ||
            dispatch->topic == TOPIC_BATTLE);
}

void dispatches_deliver(const CampaignStep *step, bool timed) {
    Campaign *campaign = step->campaign;
    bool has_word[SEATS_MAX] = {false};
    int kept = 0;
    dispatches_sort(campaign);
    for (int i = 0; i < campaign->dispatch_count; i++) {
        const Dispatch *dispatch = &campaign->dispatches[i];
        if (dispatch_is_due(dispatch, campaign->board.hour)) {
            deliver(step, dispatch, timed);
            has_word[dispatch->to] |= tells_of_the_enemy(step->theatre, dispatch);
            dispatch_free(dispatch);
        } else {
            memmove(&campaign->dispatches[kept++], dispatch, sizeof *dispatch);
        }
    }
    campaign->dispatch_count = kept;
    FOR_COMMANDERS (seat, step->theatre) {
        papers_open_report(&campaign->beliefs[seat], &campaign->board);
        if (timed && !has_word[seat]) {
            Sentence quiet = say_report(step->theatre, &(Report){.kind = REPORT_NO_WORD});
            add_line(step, &(Dispatch){.to = seat, .due = campaign->board.hour, .text = quiet.text}, timed);
        }
    }
}

static ContactState state_for(const Engagement *engagement, const Party *party) {
    return engagement->state == CONTACT_FIGHTING && !party->fights ? CONTACT_SETTLED : engagement->state;
}

static void disclose_battle(const Theatre *theatre, const Engagement *engagement, Seat seat,
                            BattleNews *news) {
    const BattleRecord *battle = &engagement->battle;
    int side = fight_side_of(battle, seat);
    if (side == NONE) {
        return;
    }
    fight_summarise(engagement, news);
    news->delegated = (battle->delegating & seats_only(seat)) != 0;
    news->enemy_lost = fight_enemy_losses(theatre, engagement, side);
    FOR_CONTINGENTS (contingent, &battle->hosts[side]) {
        if (contingent->seat == seat) {
            news->stands[contingent->unit] += contingent->stands;
            news->lost[contingent->unit] += contingent->lost;
        }
    }
}

Contact engagement_as_known(const Campaign *campaign, const Engagement *engagement, const Party *party) {
    int enemy = 1 - engagement_rank(campaign->board.theatre, engagement, party->seat);
    Contact contact = {.number = party->contact,
                       .state = state_for(engagement, party),
                       .spot = engagement->spot,
                       .hour = int_max(engagement->hour, party->arrived),
                       .enemy = engagement->sides[enemy],
                       .stands = party->estimate,
                       .ambushed = engagement->hiding[enemy],
                       .choice = party->choice,
                       .force_count = party->force_count};
    memcpy(contact.forces, party->forces, sizeof contact.forces);
    if (party->fights) {
        disclose_battle(campaign->board.theatre, engagement, party->seat, &contact.battle);
    }
    return contact;
}

// Adds each commander's open contacts, or his settled ones, latest first for as long as he has room.
static void disclose_contacts(Campaign *campaign, bool settled) {
    for (int i = campaign->engagement_count - 1; i >= 0; i--) {
        const Engagement *engagement = campaign->engagements[i];
        FOR_PARTIES (party, engagement) {
            Contacts *his = &campaign->beliefs[party->seat].contacts;
            if (his->count < CONTACTS_MAX && (state_for(engagement, party) == CONTACT_SETTLED) == settled) {
                his->items[his->count++] = engagement_as_known(campaign, engagement, party);
            }
        }
    }
}

// His list of contacts keeps only the latest, so the score has a count of its own.
static void disclose_enemy_losses(Campaign *campaign, const Engagement *engagement) {
    FOR_PARTIES (party, engagement) {
        int side = fight_side_of(&engagement->battle, party->seat);
        if (side != NONE) {
            const Host *enemy = &engagement->battle.hosts[seat_opponent(side)];
            campaign->beliefs[party->seat].seen_to_fall[enemy->side] +=
                int_max(fight_enemy_losses(campaign->board.theatre, engagement, side), 0);
        }
    }
}

// Men who hold the field know that the enemy has left it.
static void disclose_departures(Campaign *campaign, Seat seat) {
    Belief *belief = &campaign->beliefs[seat];
    FOR_SIGHTINGS (sighting, &belief->sightings) {
        FOR_FORCES (force, &belief->troops) {
            sighting->gone |= force->poses_as == 0 && spot_equal(force->spot, sighting->spot) &&
                              !campaign_side_is_at(campaign, sighting->side, force->spot);
        }
    }
}

void dispatches_disclose(Campaign *campaign) {
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        Belief *belief = &campaign->beliefs[seat];
        belief->contacts.count = 0;
        memset(belief->seen_to_fall, 0, sizeof belief->seen_to_fall);
        if (campaign_is_open(campaign)) {
            belief->troops = campaign->troops[seat];
            disclose_departures(campaign, seat);
        }
    }
    disclose_contacts(campaign, false);
    disclose_contacts(campaign, true);
    for (int i = 0; i < campaign->engagement_count; i++) {
        disclose_enemy_losses(campaign, campaign->engagements[i]);
    }
}
