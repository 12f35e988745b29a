// The campaign's battles, as the referee sees them. A battle's number is that of its engagement.
#include "server/rules/campaign/files/battle_scenario.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/dispatch.h"
#include "server/rules/campaign/secret/engagement.h"
#include "server/rules/campaign/secret/stages.h"

static const Engagement *numbered(const Campaign *campaign, int battle) {
    return campaign->engagements[battle - 1];
}

static bool next(const Campaign *campaign, int after, Summons *summons) {
    for (int i = after; i < campaign->engagement_count && campaign->board.stage != STAGE_OVER; i++) {
        const BattleRecord *battle = &campaign->engagements[i]->battle;
        if (fight_is_pending(campaign->engagements[i])) {
            *summons = (Summons){
                .battle = i + 1,
                .wants_game = fight_is_a_game(battle),
                .delegating = battle->method == METHOD_BOTS ? ~(Seats)0 : battle->delegating,
                .seed = battle->seed,
            };
            for (int side = 0; side < SIDES; side++) {
                fight_seat_commanders(&battle->hosts[side], summons->commanders[side]);
            }
            text_format(summons->game, sizeof summons->game, "%s", battle->game);
            return true;
        }
    }
    return false;
}

static json_t *scenario(const Campaign *campaign, int battle) {
    return fight_scenario(campaign, numbered(campaign, battle));
}

static Phrase handle(const Campaign *campaign, int battle, Seat viewer) {
    return viewer == UMPIRE ? phrase("e%d", battle)
                            : phrase("c%d", engagement_party(numbered(campaign, battle), viewer)->contact);
}

static void note_game(Campaign *campaign, int battle, const char *game, EventSink *sink) {
    Engagement *engagement = engagement_edit(campaign, numbered(campaign, battle));
    BattleRecord *record = &engagement->battle;
    text_format(record->game, sizeof record->game, "%s", game);
    CampaignStep step = {campaign, campaign->board.theatre, NULL, sink};
    CampaignEvent ready = {EVENT_BATTLE_READY, .spot = engagement->spot, .skirmish = record->skirmish};
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        if (record->method != METHOD_BOTS && fight_side_of(record, seat) != NONE) {
            campaign_tell(&step, seat, ready);
        }
    }
    dispatches_disclose(campaign);
}

static int stands_lost(const int men[BATTLE_UNITS_MAX]) {
    int down = 0;
    for (int man = 0; man < MEN_A_STAND; man++) {
        down += men[man];
    }
    return 2 * down >= MEN_A_STAND;
}

static void take_result(Campaign *campaign, int battle, const BattleResult *result, Dice *dice,
                        EventSink *sink) {
    CampaignStep step = {campaign, campaign->board.theatre, dice, sink};
    Engagement *engagement = engagement_edit(campaign, numbered(campaign, battle));
    BattleResult in_stands = *result;
    bool counts_men = engagement->battle.skirmish && !method_is_open(engagement->battle.method);
    for (Seat side = 0; side < SIDES && counts_men; side++) {
        in_stands.losses[side][0] = stands_lost(result->losses[side]);
    }
    fight_settle(&step, engagement, &in_stands);
    if (step.theatre->umpired) {
        campaign_tell(&step, UMPIRE,
                      (CampaignEvent){EVENT_BATTLE_RESULT, .spot = engagement->spot,
                                      .skirmish = engagement->battle.skirmish});
    }
    stage_settle(&step);
}

const Front CAMPAIGN_FRONT = {next, scenario, handle, note_game, take_result};
