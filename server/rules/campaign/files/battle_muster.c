#include "server/rules/campaign/files/battle_muster.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"

#include <stdlib.h>

// In inches.
enum { TABLE = TABLE_INCHES, ATTACKERS_DEPTH = 10, NO_MANS_LAND = 5, MARGIN = 5 };

enum { QUARTER_TURN = 90, BRIEFING_MAX = 40 };

const char *const EDGE_NAMES[EDGES] = {"north", "east", "south", "west"};

static Edge edge_of(const Muster *muster, const Contingent *contingent, Edge otherwise) {
    if (contingent->came_from == NONE) {
        return otherwise;
    }
    int bearing =
        fight_bearing(muster->campaign->board.theatre, muster->engagement->spot.site, contingent->came_from);
    return (bearing + QUARTER_TURN / 2) / QUARTER_TURN % EDGES;
}

Muster muster_of(const Campaign *campaign, const Engagement *engagement, int side, json_t *scenario) {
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

json_t *edge_place(Edge edge, int along, int in) {
    const Point PLACES[EDGES] = {
        {along, in}, {TABLE - in, along}, {TABLE - along, TABLE - in}, {in, TABLE - along}};
    return json_pack("[ii]", PLACES[edge].x, PLACES[edge].y);
}

static void add_zone(json_t *side, const char *id, const char *name, Edge edge, int margin, int near,
                     int far) {
    json_t *zone = wire_append(side, "zones");
    wire_set_text(zone, "id", id);
    wire_set_text(zone, "name", name);
    json_object_set_new(zone, "outline",
                        json_pack("[oooo]", edge_place(edge, margin, near),
                                  edge_place(edge, TABLE - margin, near),
                                  edge_place(edge, TABLE - margin, far), edge_place(edge, margin, far)));
}

Edge muster_arrival(const Muster *muster, const Contingent *contingent) {
    Edge edge = edge_of(muster, contingent, muster->main);
    return !contingent->waiting && (muster->holds || edge != muster->main) ? edge : EDGES;
}

void muster_deploy(const Muster *muster, Edge front) {
    json_t *side = muster->side;
    wire_set_int(side, "facing", (int64_t)((front + (muster->attacks ? 2 : 0)) % EDGES) * QUARTER_TURN);
    if (muster->attacks) {
        add_zone(side, "ground", "The line of march", front, 0, 0, ATTACKERS_DEPTH);
    } else {
        add_zone(side, "ground", "The defenders’ ground", front, MARGIN, ATTACKERS_DEPTH + NO_MANS_LAND,
                 TABLE - MARGIN);
    }
}

void muster_add_margin(const Muster *muster, Edge edge) {
    add_zone(muster->side, EDGE_NAMES[edge], phrase("From the %s", EDGE_NAMES[edge]).text, edge, MARGIN, 0,
             MARGIN);
}

int muster_command(const Muster *muster, Seat commander) {
    int place = 0;
    while (!seats_hold(muster->seats[place], commander)) {
        place++;
    }
    return place + 1;
}

void muster_tell_limit(const Muster *muster) {
    int breaks_at = muster->host->breaks_at;
    wire_append_text(
        muster->side, "briefing",
        phrase("Your men will give way on losing %d stand%s. Neither side knows the other's limit.",
               breaks_at, breaks_at == 1 ? "" : "s")
            .text);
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
                                               lookup_text(muster->side, "name"),
                                               muster_command(muster, seat), units));
        }
        free(units);
    }
}

void muster_introduce(const Muster *muster) {
    introduce_allies(muster);
    explain_names(muster);
}
