// A battle as a Tupara scenario. The attacker's main body deploys along the edge that it marched in by, and
// the defender has the rest of the table but for its margins, where other columns arrive.
//
// The public part is the same whatever the forces are. So both sides are `hidden`, and each unit says in
// secret whether it really is.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/files/battle_scenario.h"

#include <stdlib.h>

typedef enum { NORTH, EAST, SOUTH, WEST, EDGES } Edge;

// In inches.
enum {
    TABLE = TABLE_INCHES,
    ATTACKERS_DEPTH = 10,
    NO_MANS_LAND = 5,
    MARGIN = 5,
    ENTRY_SPACING = 5,
    ENTRIES = 7, // along an edge
};

enum { QUARTER_TURN = 90, WORKS_MAX = 24, BRIEFING_MAX = 40 };

static const char *const EDGE_NAMES[EDGES] = {"north", "east", "south", "west"};
static const char START[] = "08:00";
static const char END[] = "12:30";

// One side's part of the scenario, as it is written.
typedef struct {
    const Campaign *campaign;
    const Engagement *engagement;
    const Host *host;
    json_t *side;
    bool attacks;
    bool holds; // it defends, and some of it was there already
    Edge main;  // that most of it came by
    Seats seats[TEAM_MAX];
    int seat_count;
    int generals;
    int arrivals[EDGES];
    int diggers;
    bool ambushes;
    bool has_maori;
} Muster;

static Edge edge_of(const Muster *muster, const Contingent *contingent, Edge otherwise) {
    if (contingent->came_from == NONE) {
        return otherwise;
    }
    int bearing =
        fight_bearing(muster->campaign->board.theatre, muster->engagement->spot.site, contingent->came_from);
    return (bearing + QUARTER_TURN / 2) / QUARTER_TURN % EDGES;
}

static Muster muster_of(const Campaign *campaign, const Engagement *engagement, int side, json_t *scenario) {
    Muster muster = {campaign, engagement, &engagement->battle.hosts[side],
                     json_array_get(json_object_get(scenario, "sides"), (size_t)side),
                     .attacks = side == engagement->battle.attacker};
    muster.seat_count = fight_seat_commanders(muster.host, muster.seats);
    int stands[EDGES + 1] = {0};
    FOR_CONTINGENTS (contingent, muster.host) {
        stands[edge_of(&muster, contingent, EDGES)] += contingent->stands;
        muster.holds |= contingent->waiting && !muster.attacks;
    }
    for (Edge edge = 0; edge < EDGES; edge++) {
        muster.main = stands[edge] > stands[muster.main] ? edge : muster.main;
    }
    return muster;
}

// The place that is so far along an edge, clockwise, and so far in from it.
static json_t *place_by(Edge edge, int along, int in) {
    const Point PLACES[EDGES] = {
        {along, in}, {TABLE - in, along}, {TABLE - along, TABLE - in}, {in, TABLE - along}};
    return json_pack("[ii]", PLACES[edge].x, PLACES[edge].y);
}

static void add_zone(json_t *side, const char *name, Edge edge, int margin, int near, int far) {
    json_t *zone = wire_append(side, "zones");
    wire_set_text(zone, "id", "ground");
    wire_set_text(zone, "name", name);
    json_object_set_new(zone, "outline",
                        json_pack("[oooo]", place_by(edge, margin, near),
                                  place_by(edge, TABLE - margin, near), place_by(edge, TABLE - margin, far),
                                  place_by(edge, margin, far)));
}

// Units come on side by side, from the middle of the edge outward.
static void add_arrival(Muster *muster, json_t *unit, Edge edge) {
    int turn = muster->arrivals[edge]++ % ENTRIES;
    int along = TABLE / 2 + (turn + 1) / 2 * (turn % 2 == 0 ? ENTRY_SPACING : -ENTRY_SPACING);
    json_object_set_new(unit, "arrives", json_pack("{ss so}", "time", START, "at", place_by(edge, along, 1)));
}

static bool has_fighting_stand(const Muster *muster) {
    FOR_CONTINGENTS (contingent, muster->host) {
        if (contingent->type != SNIPER) {
            return true;
        }
    }
    return false;
}

// Tupara has room for three generals of one stand each, and needs somebody who is not a sniper.
static Troop type_on_table(Muster *muster, const Contingent *contingent) {
    Troop type = contingent->type;
    if (type == GENERAL && (contingent->stands > 1 || muster->generals++ >= BATTLE_GENERALS_MAX)) {
        return LOOSE_ORDER;
    }
    return type == SNIPER && !has_fighting_stand(muster) ? LOOSE_ORDER : type;
}

// From 1.
static int command_of(const Muster *muster, Seat commander) {
    int place = 0;
    while (!seats_hold(muster->seats[place], commander)) {
        place++;
    }
    return place + 1;
}

static void add_unit(Muster *muster, const Contingent *contingent) {
    const Unit *listed = fight_unit(muster->campaign, contingent);
    Troop type = type_on_table(muster, contingent);
    json_t *unit = wire_append(muster->side, "units");
    wire_set_text(unit, "name", contingent->name);
    wire_set_text(unit, "type", STAND_WORDS[type]);
    wire_set_text(unit, "quality", QUALITY_WORDS[listed->quality]);
    wire_set_int(unit, "stands", contingent->stands);
    if (muster->seat_count > 1) {
        wire_set_int(unit, "command", command_of(muster, contingent->seat));
    }

    // Men in plain view would show where their works are.
    json_object_set_new(unit, "hidden", json_boolean(contingent->in_ambush || contingent->dug_in));
    muster->ambushes |= contingent->in_ambush;
    muster->has_maori |= type == MAORI;
    muster->diggers +=
        contingent->dug_in && type != MOUNTED && (type < GUN || type > ROCKET) ? contingent->stands : 0;

    Edge edge = edge_of(muster, contingent, muster->main);
    if (!contingent->waiting && (muster->holds || edge != muster->main)) {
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
    int points = muster->campaign->board.theatre->rules.battles.sniper_points;
    if (muster->has_maori && points > 0) {
        wire_set_int(muster->side, "points", points);
        wire_append_text(muster->side, "buy", STAND_WORDS[SNIPER]);
        wire_append_text(muster->side, "briefing",
                         phrase("Your Māori foot have %d point%s to spend on snipers as you deploy.", points,
                                points == 1 ? "" : "s")
                             .text);
    }
}

// As many as a briefing has room for.
static void explain_names(const Muster *muster) {
    FOR_CONTINGENTS (contingent, muster->host) {
        const char *name = contingent->name;
        const char *listed = fight_unit(muster->campaign, contingent)->name;
        if (!text_equal(name, listed) && contingent->force_name[0] != '\0' &&
            json_array_size(json_object_get(muster->side, "briefing")) < BRIEFING_MAX) {
            wire_append_text(
                muster->side, "briefing",
                phrase("%s: the %s that came with %s.", name, listed, contingent->force_name).text);
        }
    }
}

// The seats have only numbers, since the enemy sees them too.
static void introduce_allies(const Muster *muster) {
    const Theatre *theatre = muster->campaign->board.theatre;
    FOR_COMMANDERS (seat, theatre) {
        char *units = NULL;
        FOR_CONTINGENTS (contingent, muster->host) {
            if (contingent->seat == seat && muster->seat_count > 1) {
                text_add(&units, ", ", contingent->name);
            }
        }
        if (units != NULL) {
            json_array_append_new(wire_list(muster->side, "briefing"),
                                  json_sprintf("%s, as %s %d, brings %s.", theatre->commanders[seat].name,
                                               lookup_text(muster->side, "name"), command_of(muster, seat),
                                               units));
        }
        free(units);
    }
}

static void brief(const Muster *muster, Edge front) {
    json_t *side = muster->side;
    wire_append_text(
        side, "briefing",
        phrase(muster->attacks
                   ? "You attack from the %s. Take the middle of the table, or break its defenders, by %s."
                   : "The enemy comes from the %s. Keep him from the middle of the table until %s.",
               EDGE_NAMES[front], END)
            .text);
    int breaks_at = muster->host->breaks_at;
    wire_append_text(
        side, "briefing",
        phrase(
            "Your men will give way on losing %d stand%s. The enemy does not know that, nor you his limit.",
            breaks_at, breaks_at == 1 ? "" : "s")
            .text);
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
    wire_set_int(side, "facing", (int64_t)((front + (muster->attacks ? 2 : 0)) % EDGES) * QUARTER_TURN);
    wire_set_flag(side, "hidden", true);
    wire_set_int(side, "breaks_at", muster->host->breaks_at);
    if (muster->attacks) {
        add_zone(side, "The line of march", front, 0, 0, ATTACKERS_DEPTH);
    } else {
        add_zone(side, "The defenders’ ground", front, MARGIN, ATTACKERS_DEPTH + NO_MANS_LAND,
                 TABLE - MARGIN);
    }
    FOR_CONTINGENTS (contingent, muster->host) {
        add_unit(muster, contingent);
    }
    add_works(muster);
    brief(muster, front);
    fight_add_generals(side, muster->host);
    add_snipers(muster);
    introduce_allies(muster);
    explain_names(muster);
}

void fight_as_tupara(json_t *scenario, const Campaign *campaign, const Engagement *engagement) {
    const Theatre *theatre = campaign->board.theatre;
    Muster attack = muster_of(campaign, engagement, engagement->battle.attacker, scenario);
    Muster defence = muster_of(campaign, engagement, seat_opponent(engagement->battle.attacker), scenario);
    write_side(&attack, attack.main);
    write_side(&defence, attack.main);

    Landscape landscape = fight_landscape(theatre, engagement->spot.site);
    json_object_set_new(scenario, "terrain", landscape_terrain(&landscape));
    wire_set_text(scenario, "ruleset", "tupara");
    if (theatre->double_blind) {
        wire_set_flag(wire_object(scenario, "options"), "double_blind", true);
    }
    wire_set_text(scenario, "attacker", lookup_text(attack.side, "role"));
    wire_append_text(wire_object(scenario, "victory"), "objectives", LANDSCAPE_OBJECTIVE);
    wire_set_text(wire_object(scenario, "victory"), "at_time", lookup_text(defence.side, "role"));

    // The clock of the stock battles.
    json_object_set_new(scenario, "clock", json_pack("{ss ss}", "start", START, "end", END));
    json_object_set_new(scenario, "rules", json_pack("{s{si si}}", "clock", "needs", 4, "minutes", 15));
}
