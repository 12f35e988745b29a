// A battle in the campaign's views (CampaignBattle in protocol/schemas/campaign.schema.json).
#include "protocol/wire.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/battle_scenario.h"
#include "server/rules/campaign/show.h"
#include "server/rules/campaign/ways.h"

// What both sides know.
static BattleNews news_of(const Engagement *engagement) {
    const BattleRecord *battle = &engagement->battle;
    BattleNews news = {
        .turn = battle->turn,
        .skirmish = battle->skirmish,
        .attacker = battle->hosts[battle->attacker].side,
        .method = battle->method,
        .settled = !fight_is_pending(engagement),
        .called_off = !fight_is_pending(engagement) && battle->settled_in == 0,
        .settled_in = battle->settled_in,
        .winner = battle->winner == NO_SEAT ? NONE : battle->hosts[battle->winner].side,
    };
    text_format(news.game, sizeof news.game, "%s", battle->game);
    return news;
}

void fight_disclose(const Campaign *campaign, const Engagement *engagement, Seat seat, BattleNews *news) {
    const BattleRecord *battle = &engagement->battle;
    Seat side = fight_seat_of(battle, seat);
    if (side == NO_SEAT) {
        return;
    }
    *news = news_of(engagement);
    news->delegated = (battle->delegating & seats_only(seat)) != 0;
    news->enemy_lost = fight_seen_to_fall(campaign, &battle->hosts[seat_opponent(side)]);
    FOR_CONTINGENTS(contingent, &battle->hosts[side]) {
        if (contingent->seat == seat) {
            news->stands[contingent->unit] += contingent->stands;
            news->lost[contingent->unit] += contingent->lost;
        }
    }
}

static Phrase how_it_stands(const Theatre *theatre, const BattleNews *news) {
    static const char *const PENDING[] = {
        [METHOD_UNCHOSEN] = "The umpire has yet to say how it will be fought.",
        [METHOD_ONLINE] = "It is being fought online.",
        [METHOD_BOTS] = "The computer is fighting it.",
        [METHOD_TABLE] = "It is to be fought on the club’s table.",
    };
    if (!news->settled || news->called_off) {
        return phrase("%s", news->called_off ? "It was called off." : PENDING[news->method]);
    }
    return news->winner == NONE ? phrase("It was drawn.")
                                : phrase("Victory to %s.", theatre->sides[news->winner].name);
}

static json_t *show_battle(const Theatre *theatre, Spot spot, const int sides[SIDES],
                           const BattleNews *news) {
    json_t *shown = json_pack("{s{}}", "units");
    wire_set_text(shown, "title", fight_title(theatre, spot, news->skirmish).text);
    wire_set_int(shown, "turn", int_min(news->turn, theatre->turns));
    wire_set_point(shown, "at", way_point(theatre, spot));
    wire_set_text(shown, "ruleset", news->skirmish ? "skirmish" : "tupara");
    wire_set_text(shown, "state", news->settled ? "settled" : news->game[0] != '\0' ? "fighting" : "waiting");
    wire_set_text(shown, "text", how_it_stands(theatre, news).text);
    wire_set_text(shown, "attacker", theatre->sides[news->attacker].role);
    wire_append_text(shown, "sides", theatre->sides[int_min(sides[0], sides[1])].role);
    wire_append_text(shown, "sides", theatre->sides[int_max(sides[0], sides[1])].role);
    wire_set_flag(shown, "delegated", news->delegated);
    wire_set_flag(shown, "called_off", news->called_off);
    if (news->method != METHOD_UNCHOSEN) {
        wire_set_text(shown, "method", METHOD_WORDS[news->method]);
    }
    if (news->game[0] != '\0') {
        wire_set_text(shown, "game", news->game);
    }
    if (news->settled_in > 0) {
        wire_set_int(shown, "settled_in", int_min(news->settled_in, theatre->turns));
    }
    if (news->winner != NONE) {
        wire_set_text(shown, "winner", theatre->sides[news->winner].role);
    }
    return shown;
}

static json_t *add_unit(json_t *battle, const char *handle, const Unit *unit, const Faction *side, int stands,
                        int lost) {
    json_t *shown = json_pack("{ss ss ss si si}", "name", unit->name, "side", side->role, "type",
                              UNIT_TYPE_WORDS[unit->type], "stands", stands, "lost", lost);
    json_object_set_new(json_object_get(battle, "units"), handle, shown);
    return shown;
}

void fight_show_news(json_t *contact, Standpoint view, const Contact *known) {
    const BattleNews *news = &known->battle;
    if (news->turn == 0) {
        return;
    }
    int side = side_of(view.theatre, view.seat);
    json_t *shown = show_battle(view.theatre, known->spot, (const int[]){side, known->enemy}, news);
    for (int unit = 0; unit < view.belief->troops.unit_count; unit++) {
        if (news->stands[unit] > 0) {
            add_unit(shown, phrase("u%d", unit + 1).text, &view.belief->troops.units[unit],
                     &view.theatre->sides[side], news->stands[unit], news->lost[unit]);
        }
    }
    if (news->settled_in > 0) {
        wire_set_int(shown, "enemy_lost", news->enemy_lost);
    }
    json_object_set_new(contact, "battle", shown);
}

Phrase fight_handle(const Theatre *theatre, const Contingent *contingent) {
    return phrase("%s.f%d.u%d", theatre->commanders[contingent->seat].role, contingent->force,
                  contingent->unit + 1);
}

static json_t *show_whole(const Campaign *campaign, const Engagement *engagement) {
    const Theatre *theatre = campaign->board.theatre;
    BattleNews news = news_of(engagement);
    news.called_off |= !news.settled && campaign->board.stage == STAGE_OVER;
    news.settled |= news.called_off;
    json_t *shown = show_battle(theatre, engagement->spot, engagement->sides, &news);
    for (const Host *host = engagement->battle.hosts; host < engagement->battle.hosts + SIDES; host++) {
        UnitNames names = fight_names(campaign, host);
        FOR_CONTINGENTS(contingent, host) {
            json_t *unit =
                add_unit(shown, fight_handle(theatre, contingent).text, fight_unit(campaign, contingent),
                         &theatre->sides[host->side], contingent->stands, contingent->lost);
            wire_set_text(unit, "name", names.of[contingent - host->contingents]);
            if (contingent->force_name[0] != '\0') {
                wire_set_text(unit, "force", contingent->force_name);
            }
        }
    }
    return shown;
}

void fight_show_record(json_t *shown, const Campaign *campaign, const Engagement *engagement) {
    if (engagement->battle.turn > 0) {
        json_object_set_new(shown, "battle", show_whole(campaign, engagement));
    }
}

json_t *fight_show_all(const Campaign *campaign) {
    json_t *battles = json_object();
    for (int i = 0; i < campaign->engagement_count; i++) {
        if (campaign->engagements[i].battle.turn > 0) {
            json_object_set_new(battles, phrase("e%d", i + 1).text,
                                show_whole(campaign, &campaign->engagements[i]));
        }
    }
    return battles;
}

json_t *fight_show_settings(const Campaign *campaign) {
    BattleSettings settings = campaign->battle_settings;
    return json_pack("{ss si}", "method", METHOD_WORDS[settings.method], "recovery", settings.recovery);
}
