// What the umpire may do about a battle.
#include "server/rules/campaign/files/papers.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/desk.h"

static Phrase title_of(const Campaign *campaign, const Engagement *engagement) {
    return say_battle(campaign->board.theatre, engagement->spot, engagement->battle.skirmish);
}

// NULL with a refusal.
static Engagement *read_battle(Campaign *campaign, Field act, bool settled) {
    Field handle = field_at(act, "battle");
    int number = handle_read(handle, 'e');
    const Engagement *engagement =
        number >= 1 && number <= campaign->engagement_count ? campaign->engagements[number - 1] : NULL;
    if (engagement == NULL || engagement->battle.turn == 0) {
        field_fault(handle, "must be an engagement that came to a battle, such as \"e1\".");
    } else if (engagement->battle.settled_in == 0 && !fight_is_pending(engagement)) {
        refuse(act.refusal, "illegal", "%s was called off.", title_of(campaign, engagement).text);
    } else if (fight_is_pending(engagement) == settled) {
        refuse(act.refusal, "illegal",
               settled ? "%s has no result yet." : "%s already has its result. You may correct its losses.",
               title_of(campaign, engagement).text);
    }
    return engagement == NULL || refused(act.refusal) ? NULL : engagement_edit(campaign, engagement);
}

// They are in `losses`, or else among the act's own members, as a plain form sends them.
static void read_losses(const Campaign *campaign, const BattleRecord *battle, Field act,
                        BattleResult *result) {
    bool apart = field_present(field_at(act, "losses"));
    Field losses = apart ? field_at(act, "losses") : act;
    Phrase handles[SIDES * BATTLE_UNITS_MAX];
    const char *keys[SIDES * BATTLE_UNITS_MAX + 1] = {NULL};
    int count = 0;
    for (Seat side = 0; side < SIDES; side++) {
        for (int i = 0; i < battle->hosts[side].count; i++, count++) {
            const Contingent *contingent = &battle->hosts[side].contingents[i];
            handles[count] = contingent_handle(campaign->board.theatre, contingent);
            keys[count] = handles[count].text;
            result->losses[side][i] =
                field_int_or(field_at(losses, keys[count]), 0, contingent->stands, contingent->lost);
        }
    }
    if (apart) {
        field_keys(losses, keys);
    }
}

static Sentence say_losses(const Campaign *campaign, const BattleRecord *battle) {
    int lost[SIDES] = {0};
    for (Seat side = 0; side < SIDES; side++) {
        FOR_CONTINGENTS (contingent, &battle->hosts[side]) {
            lost[side] += contingent->lost;
        }
    }
    const Faction *sides = campaign->board.theatre->sides;
    return sentence("Stands lost: %s %d, %s %d.", sides[battle->hosts[0].side].name, lost[0],
                    sides[battle->hosts[1].side].name, lost[1]);
}

static Sentence act_fight_by(const CampaignStep *step, Field act) {
    Engagement *engagement = read_battle(step->campaign, act, false);
    Method method = METHOD_ONLINE + field_word(field_at(act, "method"), METHOD_WORDS + METHOD_ONLINE);
    if (refused(act.refusal) || engagement == NULL) {
        return (Sentence){""};
    }
    BattleRecord *battle = &engagement->battle;
    bool had_game = battle->game[0] != '\0';
    fight_by(step->campaign, battle, method);
    CampaignEvent event = {EVENT_BATTLE_METHOD, .spot = engagement->spot, .skirmish = battle->skirmish,
                           .method = method, .abandons = had_game && battle->game[0] == '\0'};
    FOR_COMMANDERS (seat, step->theatre) {
        if (fight_side_of(battle, seat) != NONE) {
            campaign_tell(step, seat, event);
        }
    }
    return say_battle_event(step->theatre, &event);
}

static Sentence act_result(const CampaignStep *step, Field act) {
    Engagement *engagement = read_battle(step->campaign, act, false);
    if (engagement == NULL) {
        return (Sentence){""};
    }
    const BattleRecord *battle = &engagement->battle;
    const Faction *sides[SIDES] = {&step->theatre->sides[battle->hosts[0].side],
                                   &step->theatre->sides[battle->hosts[1].side]};
    int winner = field_word(field_at(act, "winner"), WORDS(sides[0]->role, sides[1]->role, "nobody"));
    BattleResult result = {.winner = winner < SIDES ? winner : NO_SEAT};
    read_losses(step->campaign, battle, act, &result);
    if (refused(act.refusal)) {
        return (Sentence){""};
    }
    fight_settle(step, engagement, &result);
    return sentence("%s is %s%s. %s", title_of(step->campaign, engagement).text,
                    winner < SIDES ? "won by " : "drawn", winner < SIDES ? sides[winner]->name : "",
                    say_losses(step->campaign, battle).text);
}

static Sentence act_correct(const CampaignStep *step, Field act) {
    Engagement *engagement = read_battle(step->campaign, act, true);
    BattleResult result = {0};
    if (engagement != NULL) {
        read_losses(step->campaign, &engagement->battle, act, &result);
    }
    if (refused(act.refusal) || engagement == NULL) {
        return (Sentence){""};
    }
    fight_correct(step->campaign, engagement, &result);
    return sentence("%s is corrected. %s", title_of(step->campaign, engagement).text,
                    say_losses(step->campaign, &engagement->battle).text);
}

static Sentence act_set_battles(const CampaignStep *step, Field act) {
    BattleSettings *settings = &step->campaign->battle_settings;
    settings->method = field_word_or(field_at(act, "method"), METHOD_WORDS, (int)settings->method);
    settings->recovery = field_int_or(field_at(act, "recovery"), 0, 100, settings->recovery);
    return sentence(
        "New battles will be fought %s. Of the losses in each result from now on, %d%% will recover.",
        METHOD_MANNERS[settings->method], settings->recovery);
}

const CampaignAct BATTLE_ACTS[] = {
    {"fight_by", WHILE_PLAYING, act_fight_by},
    {"result", WHILE_PLAYING, act_result},
    {"correct", WHILE_PLAYING, act_correct},
    {"set_battles", WHILE_PLAYING, act_set_battles},
    {0},
};
