// A battle as a Tupara scenario.
//
// The public part is the same whatever the forces are. So both sides are `hidden`, and each unit says in
// secret whether it really is.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/files/battle_muster.h"
#include "server/rules/generated_ground.h"

// In inches.
enum {
    ENTRY_SPACING = 5,
    ENTRIES = 7, // along an edge
};

enum { WORKS_MAX = 24 };

static const char START[] = "08:00";
static const char END[] = "12:30";

// Units come on side by side, from the middle of the edge outward.
static void add_arrival(Muster *muster, json_t *unit, Edge edge) {
    int turn = muster->arrivals[edge]++ % ENTRIES;
    int along = TABLE_INCHES / 2 + (turn + 1) / 2 * (turn % 2 == 0 ? ENTRY_SPACING : -ENTRY_SPACING);
    json_object_set_new(unit, "arrives",
                        json_pack("{ss so}", "time", START, "at", edge_place(edge, along, 1)));
}

static bool has_fighting_stand(const Muster *muster) {
    FOR_CONTINGENTS (contingent, muster->host) {
        if (muster_type(muster, contingent)->counts) {
            return true;
        }
    }
    return false;
}

// Tupara has room for three generals of one stand each, and needs somebody who counts as a fighting stand.
static const TroopType *type_on_table(Muster *muster, const Contingent *contingent) {
    const TroopTypes *types = &muster->campaign->board.theatre->types;
    const TroopType *type = muster_type(muster, contingent);
    bool is_spare = type->serves == SERVES_GENERAL &&
                    (contingent->stands > 1 || muster->generals++ >= BATTLE_GENERALS_MAX);
    return is_spare || !has_fighting_stand(muster) ? &types->rows[types_usual(types, ARM_FOOT)] : type;
}

// Several squads are a platoon, and have a commander if the period has a type for one. He is on no roster.
// Returns how many stands the unit has then.
static int add_stands(json_t *unit, const TroopTypes *types, const TroopType *type, int stands) {
    int leader = troop_types_serving(types, SERVES_LEADER);
    if (leader == NONE || type->serves != SERVES_SQUAD || type->has_ghost || stands < 2 ||
        stands >= UNIT_STANDS_MAX) {
        wire_set_int(unit, "stands", stands);
        return stands;
    }
    wire_set_text(wire_append(unit, "stands"), "type", types->words[leader]);
    for (int i = 0; i < stands; i++) {
        wire_append(unit, "stands");
    }
    return stands + 1;
}

static void add_unit(Muster *muster, const Contingent *contingent) {
    const Unit *listed = fight_unit(muster->campaign, contingent);
    const TroopType *type = type_on_table(muster, contingent);
    json_t *unit = wire_append(muster->side, "units");
    wire_set_text(unit, "name", contingent->name);
    wire_set_text(unit, "type", type->word);
    wire_set_text(unit, "quality", QUALITY_WORDS[listed->quality]);
    int stands = add_stands(unit, &muster->campaign->board.theatre->types, type, contingent->stands);
    if (muster->seat_count > 1) {
        wire_set_int(unit, "command", muster_command(muster, contingent->seat));
    }

    // Men in plain view would show where their works are.
    json_object_set_new(unit, "hidden", json_boolean(contingent->in_ambush || contingent->dug_in));
    muster->ambushes |= contingent->in_ambush;
    muster->has_snipers |= type->has_snipers;
    muster->diggers += contingent->dug_in && type->on_foot ? stands : 0;

    Edge edge = muster_arrival(muster, contingent);
    if (edge != EDGES) {
        add_arrival(muster, unit, edge);
    }
}

// A trench holds two stands, and a rifle pit one.
static void add_works(const Muster *muster) {
    int trenches = int_min(muster->diggers / 3, WORKS_MAX / 2);
    int pits = int_min(muster->diggers - 2 * trenches, WORKS_MAX / 2);
    if (trenches > 0) {
        json_array_append_new(wire_list(muster->side, "works"),
                              json_pack("{ss si}", "type", "trench", "count", trenches));
    }
    if (pits > 0) {
        json_array_append_new(wire_list(muster->side, "works"),
                              json_pack("{ss si}", "type", "rifle_pit", "count", pits));
    }
}

// Rule 10. They are bought for the day, and are on no roster.
static void add_snipers(const Muster *muster) {
    const Theatre *theatre = muster->campaign->board.theatre;
    int points = theatre->rules.battles.sniper_points;
    if (muster->has_snipers && points > 0 && troop_types_serving(&theatre->types, SERVES_SNIPER) != NONE) {
        wire_set_int(muster->side, "points", points);
        wire_append_text(muster->side, "buy", "sniper");
        wire_append_text(muster->side, "briefing",
                         phrase("%s have %d point%s to spend on snipers as you deploy.",
                                theatre->period != NULL ? "You" : "Your Māori foot", points,
                                points == 1 ? "" : "s")
                             .text);
    }
}

static void brief(const Muster *muster, Edge front) {
    json_t *side = muster->side;
    wire_append_text(
        side, "briefing",
        phrase(muster->attacks
                   ? "You attack from the %s. Take the middle of the table, or break its defenders, by %s."
                   : "The enemy comes from the %s. Keep them from the middle of the table until %s.",
               EDGE_NAMES[front], END)
            .text);
    muster_tell_limit(muster);
    if (muster->ambushes) {
        wire_append_text(
            side, "briefing",
            "Your ambush has not been found. Those who lay in it start hidden, if they are in cover.");
    }
    if (muster->diggers > 0) {
        wire_append_text(
            side, "briefing",
            "You have dug in. Works that are in cover start camouflaged, and the men who dug them hidden.");
    }
    for (Edge edge = 0; edge < EDGES; edge++) {
        if (muster->arrivals[edge] > 0) {
            wire_append_text(
                side, "briefing",
                phrase("More of your men arrive from the %s in your first initiative.", EDGE_NAMES[edge])
                    .text);
        }
    }
}

static void write_side(Muster *muster, Edge front) {
    json_t *side = muster->side;
    muster_deploy(muster, front);
    wire_set_flag(side, "hidden", true);
    wire_set_int(side, "breaks_at", muster->host->breaks_at);
    FOR_CONTINGENTS (contingent, muster->host) {
        add_unit(muster, contingent);
    }
    add_works(muster);
    brief(muster, front);
    fight_add_generals(side, &muster->campaign->board.theatre->types, muster->host);
    add_snipers(muster);
    muster_introduce(muster);
}

// The campaign says whether its battles are double-blind, whatever the period's usual is.
static void set_rules(json_t *scenario, const Theatre *theatre) {
    json_t *options = json_pack("{sb}", "double_blind", theatre->double_blind);
    if (!theatre->double_blind) {
        json_object_set_new(options, "own_eyes", json_false());
    }
    json_object_set_new(scenario, "options", options);
    json_object_set_new(scenario, "period", json_deep_copy(theatre->period));
    if (json_object_get(json_object_get(theatre->period, "rules"), "clock") == NULL) {
        // The clock of the stock battles.
        json_object_set_new(scenario, "rules", json_pack("{s{si si}}", "clock", "needs", 4, "minutes", 15));
    }
}

void fight_as_tupara(json_t *scenario, const Campaign *campaign, const Engagement *engagement) {
    const Theatre *theatre = campaign->board.theatre;
    Muster attack = muster_of(campaign, engagement, engagement->battle.attacker, scenario);
    Muster defence = muster_of(campaign, engagement, seat_opponent(engagement->battle.attacker), scenario);
    write_side(&attack, attack.main);
    write_side(&defence, attack.main);

    Landscape landscape = fight_landscape(theatre, engagement->spot.site);
    json_object_set_new(scenario, "terrain", landscape_terrain(&landscape));
    generated_ground_recast(json_object_get(scenario, "terrain"), theatre->period);
    wire_set_text(scenario, "ruleset", "tupara");
    set_rules(scenario, theatre);
    wire_set_text(scenario, "attacker", lookup_text(attack.side, "role"));
    wire_append_text(wire_object(scenario, "victory"), "objectives", LANDSCAPE_OBJECTIVE);
    wire_set_text(wire_object(scenario, "victory"), "at_time", lookup_text(defence.side, "role"));
    json_object_set_new(scenario, "clock", json_pack("{ss ss}", "start", START, "end", END));
}
