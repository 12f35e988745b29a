// The campaign's battles, as the referee sees them. A battle's number is that of its engagement.
#include "protocol/wire.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/battle_losses.h"
#include "server/rules/campaign/battle_scenario.h"
#include "server/rules/campaign/dispatch.h"
#include "server/rules/campaign/engagement.h"
#include "server/rules/campaign/stages.h"

static Engagement *numbered(const Truth *truth, int battle) {
    return &((const Campaign *)truth)->engagements[battle - 1];
}

static bool next(const Truth *truth, int after, Summons *summons) {
    const Campaign *campaign = (const Campaign *)truth;
    for (int i = after; i < campaign->engagement_count && campaign->board.stage != STAGE_OVER; i++) {
        const BattleRecord *battle = &campaign->engagements[i].battle;
        if (fight_is_pending(&campaign->engagements[i])) {
            *summons = (Summons){
                .battle = i + 1,
                .wants_game = fight_is_a_game(battle),
                .commanders = {battle->hosts[0].commanders, battle->hosts[1].commanders},
                .delegating = battle->method == METHOD_BOTS ? ~(Seats)0 : battle->delegating,
                .seed = battle->seed,
            };
            text_format(summons->game, sizeof summons->game, "%s", battle->game);
            return true;
        }
    }
    return false;
}

static json_t *scenario(const Truth *truth, int battle) {
    return fight_scenario((const Campaign *)truth, numbered(truth, battle));
}

static Phrase handle(const Truth *truth, int battle, Seat viewer) {
    return viewer == UMPIRE ? phrase("e%d", battle)
                            : phrase("c%d", engagement_party(numbered(truth, battle), viewer)->contact);
}

static void note_game(Truth *truth, int battle, const char *game, EventSink *sink) {
    Campaign *campaign = (Campaign *)truth;
    Engagement *engagement = numbered(truth, battle);
    BattleRecord *record = &engagement->battle;
    text_format(record->game, sizeof record->game, "%s", game);
    Phrase title = fight_title(campaign->board.theatre, engagement->spot, record->skirmish);
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        if (record->method == METHOD_ONLINE && fight_seat_of(record, seat) != NO_SEAT) {
            events_tell(sink, seat, wire_event("battle", NULL, "%s is ready to be fought.", title.text));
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

static void take_result(Truth *truth, int battle, const BattleResult *result, Dice *dice, EventSink *sink) {
    Campaign *campaign = (Campaign *)truth;
    Session session = {campaign, campaign->board.theatre, dice, sink};
    Engagement *engagement = numbered(truth, battle);
    BattleResult in_stands = *result;
    for (Seat side = 0; side < SIDES && engagement->battle.skirmish; side++) {
        in_stands.losses[side][0] = stands_lost(result->losses[side]);
    }
    fight_settle(&session, engagement, &in_stands);
    if (session.theatre->umpired) {
        events_tell(
            sink, UMPIRE,
            wire_event("battle", NULL, "%s has its result.",
                       fight_title(session.theatre, engagement->spot, engagement->battle.skirmish).text));
    }
    stage_settle(&session);
}

const Front CAMPAIGN_FRONT = {next, scenario, handle, note_game, take_result};
