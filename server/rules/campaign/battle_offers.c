// The umpire's acts for battles, as options.
#include "protocol/wire.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/battle_scenario.h"
#include "server/rules/campaign/commands.h"

enum { CORRECTIONS_OFFERED_FOR = 2 }; // turns; an older battle may be corrected too

static json_t *offer(json_t *parent, const Campaign *campaign, int index, const char *verb,
                     const char *label) {
    const Engagement *engagement = &campaign->engagements[index];
    json_t *option = wire_option(parent, verb, label, NULL);
    wire_set_text(option, "group",
                  fight_title(campaign->board.theatre, engagement->spot, engagement->battle.skirmish).text);
    wire_set_format(wire_object(option, "command"), "battle", "e%d", index + 1);
    return option;
}

static json_t *method_input(json_t *option, Method first) {
    static const char *const LABELS[] = {"Ask me each time", "Online, by the commanders", "By the computer",
                                         "On the club’s table"};
    json_t *input = wire_input(option, "choice", "method", "How?");
    for (Method method = first; method <= METHOD_TABLE; method++) {
        wire_item(input, METHOD_WORDS[method], LABELS[method]);
    }
    return input;
}

static void loss_inputs(json_t *option, const Campaign *campaign, const BattleRecord *battle) {
    for (const Host *host = battle->hosts; host < battle->hosts + SIDES; host++) {
        UnitNames names = fight_names(campaign, host);
        FOR_CONTINGENTS(contingent, host) {
            Phrase text = phrase("Stands lost by %s (%s), of %d", names.of[contingent - host->contingents],
                                 campaign->board.theatre->sides[host->side].name, contingent->stands);
            Phrase handle = fight_handle(campaign->board.theatre, contingent);
            wire_set_flag(offers_number_input(option, handle.text, text.text, 0, contingent->stands),
                          "optional", true);
        }
    }
}

static void offer_result(json_t *parent, const Campaign *campaign, int index) {
    const BattleRecord *battle = &campaign->engagements[index].battle;
    json_t *option = offer(parent, campaign, index, "result", "Enter its result");
    json_t *winner = wire_input(option, "choice", "winner", "Who won?");
    for (Seat seat = 0; seat < SIDES; seat++) {
        const Faction *side = &campaign->board.theatre->sides[battle->hosts[seat].side];
        wire_item(winner, side->role, side->name);
    }
    wire_item(winner, "nobody", "Nobody: it was drawn");
    loss_inputs(option, campaign, battle);
}

void fight_offer(json_t *parent, const Campaign *campaign) {
    for (int i = 0; i < campaign->engagement_count; i++) {
        const BattleRecord *battle = &campaign->engagements[i].battle;
        if (fight_is_pending(&campaign->engagements[i])) {
            method_input(offer(parent, campaign, i, "fight_by", "Say how it is fought"), METHOD_ONLINE);
            offer_result(parent, campaign, i);
        } else if (battle->settled_in > 0 &&
                   campaign->board.turn < battle->settled_in + CORRECTIONS_OFFERED_FOR) {
            loss_inputs(offer(parent, campaign, i, "correct", "Correct its losses"), campaign, battle);
        }
    }
    json_t *option = wire_option(parent, "set_battles", "Change how battles are fought", NULL);
    wire_set_text(option, "group", "Battles");
    wire_set_flag(method_input(option, METHOD_UNCHOSEN), "optional", true);
    wire_set_flag(offers_number_input(option, "recovery", "What percentage of losses recover?", 0, 100),
                  "optional", true);
}

// NULL if the battle does not wait on him. One for the table does once it holds up the end.
static const char *asked_of_umpire(const Campaign *campaign, const BattleRecord *battle) {
    if (battle->method == METHOD_UNCHOSEN) {
        return "is joined. Say how it will be fought.";
    }
    bool last = battle->method == METHOD_TABLE && campaign->board.stage == STAGE_CLOSING;
    return last ? "has no result yet. Enter it when it has been fought on the table." : NULL;
}

void fight_prompt(json_t *view, const Campaign *campaign) {
    for (int i = 0; i < campaign->engagement_count && campaign->board.stage != STAGE_OVER; i++) {
        const Engagement *engagement = &campaign->engagements[i];
        const char *asked = asked_of_umpire(campaign, &engagement->battle);
        if (fight_is_pending(engagement) && asked != NULL && json_object_get(view, "prompt") == NULL) {
            json_t *prompt = wire_object(view, "prompt");
            wire_set_text(prompt, "step", "battle");
            wire_set_format(
                prompt, "text", "%s %s",
                fight_title(campaign->board.theatre, engagement->spot, engagement->battle.skirmish).text,
                asked);
        }
    }
}
