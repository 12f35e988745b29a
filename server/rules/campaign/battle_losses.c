#include "server/rules/campaign/battle_losses.h"

#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/battle_scenario.h"
#include "server/rules/campaign/engagement.h"
#include "server/rules/campaign/wording.h"

#include <stdlib.h>

static Unit *unit_of(Campaign *campaign, const Contingent *contingent) {
    return &campaign->troops[contingent->seat].units[contingent->unit];
}

static int gone_for_good(const Contingent *contingent) {
    return contingent->taken - contingent->mending - contingent->mended;
}

static void set_mending(Campaign *campaign, Contingent *contingent, int mending) {
    Unit *unit = unit_of(campaign, contingent);
    int more = int_clamp(mending - contingent->mending, -unit->recovering, unit->lost);
    unit->recovering += more;
    unit->lost -= more;
    contingent->mending += more;
}

// Those who have already recovered are back anyway.
static void give_back(Campaign *campaign, Contingent *contingent, int stands) {
    set_mending(campaign, contingent, 0);
    Unit *unit = unit_of(campaign, contingent);
    int absent = int_min(int_min(stands, gone_for_good(contingent)), unit->lost);
    if (absent > 0) {
        unit->lost -= absent;
        troops_restore(&campaign->troops[contingent->seat], contingent->force, contingent->unit, absent);
    }
    contingent->taken -= stands;
    contingent->mended = int_min(contingent->mended, contingent->taken);
}

static void set_losses(Campaign *campaign, Contingent *contingent, int lost) {
    contingent->lost = int_min(lost, contingent->stands);
    int more = contingent->lost - contingent->taken;
    if (more > 0) {
        contingent->taken +=
            troops_lose(&campaign->troops[contingent->seat], contingent->force, contingent->unit, more);
    } else if (more < 0) {
        give_back(campaign, contingent, -more);
    }
}

// The share is of all that a commander lost, rounded down, and is spread over his units in turn. It is not of
// his side's losses, which would tell him an ally's.
static void share_recovery(Campaign *campaign, Host *host, int percent) {
    int taken[SEATS_MAX] = {0};
    int allowed[SEATS_MAX] = {0};
    FOR_CONTINGENTS(contingent, host) {
        allowed[contingent->seat] += contingent->mended;
    }
    FOR_CONTINGENTS(contingent, host) {
        Seat seat = contingent->seat;
        taken[seat] += contingent->taken;
        int due =
            int_clamp(taken[seat] * percent / 100 - allowed[seat], 0, contingent->taken - contingent->mended);
        set_mending(campaign, contingent, due);
        allowed[seat] += contingent->mending;
    }
}

static void take_losses(Campaign *campaign, BattleRecord *battle, const BattleResult *result) {
    for (Seat side = 0; side < SIDES; side++) {
        Host *host = &battle->hosts[side];
        for (int i = 0; i < host->count; i++) {
            set_losses(campaign, &host->contingents[i], result->losses[side][i]);
        }
        share_recovery(campaign, host, battle->recovery);
    }
}

static Phrase count_of_stands(int stands) {
    return stands == 0 ? phrase("no stands") : say_stands(stands);
}

// A list that would not fit in a line of the report gives way to its total. The contact has every figure.
static Sentence own_losses(const Campaign *campaign, const Host *host, Seat seat) {
    char *units = NULL;
    int lost = 0;
    int mending = 0;
    FOR_CONTINGENTS(contingent, host) {
        if (contingent->seat == seat && contingent->lost > 0) {
            const char *name = fight_unit(campaign, contingent)->name;
            text_add(&units, ", ", phrase("%s of %s", say_stands(contingent->lost).text, name).text);
            lost += contingent->lost;
            mending += contingent->mending;
        }
    }
    Phrase hope = mending > 0 ? phrase(", of which %d should recover", mending) : (Phrase){""};
    bool listed = units != NULL && strlen(units) < TEXT_SIZE / 2;
    Sentence losses = sentence("You lost %s%s.", listed ? units : count_of_stands(lost).text, hope.text);
    free(units);
    return losses;
}

// As Tupara counts them for all to see, which leaves out snipers.
static int seen_to_fall(const Campaign *campaign, const Host *host) {
    int stands = 0;
    FOR_CONTINGENTS(contingent, host) {
        stands += fight_unit(campaign, contingent)->type != SNIPER ? contingent->lost : 0;
    }
    return stands;
}

static void report_result(Campaign *campaign, const Engagement *engagement, Seat seat, Seat side) {
    const BattleRecord *battle = &engagement->battle;
    const char *how = battle->winner == NO_SEAT ? "drawn" : battle->winner == side ? "won" : "lost";
    campaign_report(campaign, seat, TOPIC_BATTLE, "%s is %s. %s The enemy lost %s.",
                    fight_title(campaign->board.theatre, engagement->spot, battle->skirmish).text, how,
                    own_losses(campaign, &battle->hosts[side], seat).text,
                    count_of_stands(seen_to_fall(campaign, &battle->hosts[seat_opponent(side)])).text);
}

void fight_settle(const Session *session, Engagement *engagement, const BattleResult *result) {
    Campaign *campaign = session->campaign;
    BattleRecord *battle = &engagement->battle;
    battle->settled_in = int_max(campaign->board.turn, 1);
    battle->winner = result->winner;
    battle->recovery = campaign->battle_settings.recovery;
    take_losses(campaign, battle, result);
    FOR_COMMANDERS (seat, session->theatre) {
        if (fight_seat_of(battle, seat) != NO_SEAT) {
            report_result(campaign, engagement, seat, fight_seat_of(battle, seat));
        }
    }
    bool first_won = battle->winner != NO_SEAT && battle->hosts[battle->winner].side == engagement->sides[0];
    engagement_settle(session, engagement, battle->winner == NO_SEAT ? NONE : first_won);
}

void fight_correct(Campaign *campaign, Engagement *engagement, const BattleResult *result) {
    BattleRecord *battle = &engagement->battle;
    Seats affected = 0;
    for (Seat side = 0; side < SIDES; side++) {
        for (int i = 0; i < battle->hosts[side].count; i++) {
            const Contingent *contingent = &battle->hosts[side].contingents[i];
            affected |= contingent->lost != result->losses[side][i] ? seats_only(contingent->seat) : 0;
        }
    }
    take_losses(campaign, battle, result);
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        if ((affected & seats_only(seat)) != 0) {
            campaign_report(campaign, seat, TOPIC_BATTLE, "%s has had its losses counted again. %s",
                            fight_title(campaign->board.theatre, engagement->spot, battle->skirmish).text,
                            own_losses(campaign, &battle->hosts[fight_seat_of(battle, seat)], seat).text);
        }
    }
}

static void rejoin(Campaign *campaign, Contingent *contingent) {
    Unit *unit = unit_of(campaign, contingent);
    int stands = int_min(contingent->mending, unit->recovering);
    contingent->mended += contingent->mending;
    contingent->mending = 0;
    if (stands > 0) {
        unit->recovering -= stands;
        troops_restore(&campaign->troops[contingent->seat], contingent->force, contingent->unit, stands);
        campaign_report(campaign, contingent->seat, TOPIC_BATTLE, "%s has %s fit for service again.",
                        unit->name, count_of_stands(stands).text);
    }
}

void fight_recover(Campaign *campaign, Engagement *engagement) {
    BattleRecord *battle = &engagement->battle;
    int due = battle->settled_in + campaign->board.theatre->rules.battles.recovery_turns - 1;
    for (Seat side = 0; side < SIDES && battle->settled_in > 0 && campaign->board.turn >= due; side++) {
        FOR_CONTINGENTS(contingent, &battle->hosts[side]) {
            rejoin(campaign, contingent);
        }
    }
}
