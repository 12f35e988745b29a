// What the umpire, and a commander, may do about a battle.
#include "protocol/wire.h"
#include "server/rules/campaign/acts.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/battle_losses.h"
#include "server/rules/campaign/battle_scenario.h"
#include "server/rules/campaign/dispatch.h"
#include "server/rules/campaign/engagement.h"

static Phrase title_of(const Campaign *campaign, const Engagement *engagement) {
    return fight_title(campaign->board.theatre, engagement->spot, engagement->battle.skirmish);
}

// NULL with a refusal.
static Engagement *read_battle(const Campaign *campaign, Field act, bool settled) {
    Field handle = field_at(act, "battle");
    int number = handle_number(field_text(handle, HANDLE_MAX), 'e');
    Engagement *engagement =
        number >= 1 && number <= campaign->engagement_count ? &campaign->engagements[number - 1] : NULL;
    if (engagement == NULL || engagement->battle.turn == 0) {
        field_fault(handle, "must be an engagement that came to a battle, such as \"e1\".");
    } else if (engagement->battle.settled_in == 0 && !fight_is_pending(engagement)) {
        refuse(act.refusal, "illegal", "%s was called off.", title_of(campaign, engagement).text);
    } else if (fight_is_pending(engagement) == settled) {
        refuse(act.refusal, "illegal",
               settled ? "%s has no result yet." : "%s already has its result. You may correct its losses.",
               title_of(campaign, engagement).text);
    }
    return refused(act.refusal) ? NULL : engagement;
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
            handles[count] = fight_handle(campaign->board.theatre, contingent);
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
        FOR_CONTINGENTS(contingent, &battle->hosts[side]) {
            lost[side] += contingent->lost;
        }
    }
    const Faction *sides = campaign->board.theatre->sides;
    return sentence("Stands lost: %s %d, %s %d.", sides[battle->hosts[0].side].name, lost[0],
                    sides[battle->hosts[1].side].name, lost[1]);
}

static Sentence act_fight_by(const Session *session, Field act) {
    static const char *const WAYS[] = {[METHOD_ONLINE] = "online",
                                       [METHOD_BOTS] = "by the computer",
                                       [METHOD_TABLE] = "on the club’s table"};
    Engagement *engagement = read_battle(session->campaign, act, false);
    Method method = METHOD_ONLINE + field_word(field_at(act, "method"), METHOD_WORDS + METHOD_ONLINE);
    if (refused(act.refusal) || engagement == NULL) {
        return (Sentence){""};
    }
    bool abandons = method == METHOD_TABLE && engagement->battle.game[0] != '\0';
    fight_by(session->campaign, &engagement->battle, method);
    Sentence done = sentence("%s will be fought %s.%s", title_of(session->campaign, engagement).text,
                             WAYS[method], abandons ? " Its game here is called off." : "");
    FOR_COMMANDERS (seat, session->theatre) {
        if (fight_seat_of(&engagement->battle, seat) != NO_SEAT) {
            events_tell(session->sink, seat, json_pack("{ss ss}", "kind", "battle", "text", done.text));
        }
    }
    return done;
}

static Sentence act_result(const Session *session, Field act) {
    Engagement *engagement = read_battle(session->campaign, act, false);
    if (engagement == NULL) {
        return (Sentence){""};
    }
    const BattleRecord *battle = &engagement->battle;
    const Faction *sides[SIDES] = {&session->theatre->sides[battle->hosts[0].side],
                                   &session->theatre->sides[battle->hosts[1].side]};
    int winner = field_word(field_at(act, "winner"), WORDS(sides[0]->role, sides[1]->role, "nobody"));
    BattleResult result = {.winner = winner < SIDES ? winner : NO_SEAT};
    read_losses(session->campaign, battle, act, &result);
    if (refused(act.refusal)) {
        return (Sentence){""};
    }
    fight_settle(session, engagement, &result);
    return sentence("%s is %s%s. %s", title_of(session->campaign, engagement).text,
                    winner < SIDES ? "won by " : "drawn", winner < SIDES ? sides[winner]->name : "",
                    say_losses(session->campaign, battle).text);
}

static Sentence act_correct(const Session *session, Field act) {
    Engagement *engagement = read_battle(session->campaign, act, true);
    BattleResult result = {0};
    if (engagement != NULL) {
        read_losses(session->campaign, &engagement->battle, act, &result);
    }
    if (refused(act.refusal) || engagement == NULL) {
        return (Sentence){""};
    }
    fight_correct(session->campaign, engagement, &result);
    return sentence("%s is corrected. %s", title_of(session->campaign, engagement).text,
                    say_losses(session->campaign, &engagement->battle).text);
}

static Sentence act_set_battles(const Session *session, Field act) {
    static const char *const WAYS[] = {"wait for you to say how they are fought", "be fought online",
                                       "be fought by the computer", "be fought on the club’s table"};
    BattleSettings *settings = &session->campaign->battle_settings;
    settings->method = field_word_or(field_at(act, "method"), METHOD_WORDS, (int)settings->method);
    settings->recovery = field_int_or(field_at(act, "recovery"), 0, 100, settings->recovery);
    return sentence("New battles will %s. Of the losses in each result from now on, %d%% will recover.",
                    WAYS[settings->method], settings->recovery);
}

const CampaignAct BATTLE_ACTS[] = {
    {"fight_by", WHILE_PLAYING, act_fight_by},
    {"result", WHILE_PLAYING, act_result},
    {"correct", WHILE_PLAYING, act_correct},
    {"set_battles", WHILE_PLAYING, act_set_battles},
    {0},
};

static void plan_delegate(Standpoint view, Field command, Intent *intent) {
    intent->subject = handle_number(field_text(field_at(command, "battle"), HANDLE_MAX), 'c');
    bool undo = field_flag_or(field_at(command, "undo"), false);
    const Contact *contact = belief_contact(view.belief, intent->subject);
    if (contact == NULL || contact->battle.method != METHOD_ONLINE || contact->battle.settled) {
        refuse(command.refusal, "illegal", "You have no such battle being fought online.");
        return;
    }
    intent->text = sentence(undo ? "%s is in your hands again."
                                 : "%s is left to the computer, unless an ally who is there fights it.",
                            fight_title(view.theatre, contact->spot, contact->battle.skirmish).text);
}

static void resolve_delegate(const Session *session, Seat seat, const Intent *intent) {
    Seats *delegating = &engagement_known_as(session->campaign, seat, intent->subject)->battle.delegating;
    bool undo = json_is_true(json_object_get(intent->command, "undo"));
    *delegating = undo ? *delegating & ~seats_only(seat) : *delegating | seats_only(seat);
}

const CampaignVerb BATTLE_VERBS[] = {{"delegate", WHILE_PLAYING, plan_delegate, resolve_delegate}, {0}};
