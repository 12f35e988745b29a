#include "server/rules/campaign/files/battle_scenario.h"

#include "protocol/wire.h"

enum {
    TITLE_SIZE = 81,
    HALF_TURN = 180,
};

static const Heading NORTH = {0, -1};

static int bearing_between(Point from, Point to) {
    return heading_degrees(heading_between(from, to, NORTH));
}

// As the route leaves that one of its ends.
static int bearing_along(const Route *route, int end) {
    const Point *line = route->line;
    int last = route->line_count - 1;
    return end == route->from ? bearing_between(line[0], line[1])
                              : bearing_between(line[last], line[last - 1]);
}

int fight_bearing(const Theatre *theatre, int site, int place) {
    const Route *route = site_route(theatre, site);
    if (route != NULL) {
        int onward = bearing_between(theatre->places[route->from].at, theatre->places[route->to].at);
        return place == route->to ? onward : (onward + HALF_TURN) % (2 * HALF_TURN);
    }
    for (route = theatre->routes; route < theatre->routes + theatre->route_count; route++) {
        if ((route->from == site && route->to == place) || (route->to == site && route->from == place)) {
            return bearing_along(route, site);
        }
    }
    return bearing_between(theatre->places[site].at, theatre->places[place].at);
}

static Landscape landscape_of_route(const Theatre *theatre, int site) {
    static const Country COUNTRY[ROUTE_KINDS] = {COUNTRY_ROAD, COUNTRY_TRACK, COUNTRY_RIVER, COUNTRY_BUSH};
    const Route *route = site_route(theatre, site);
    return (Landscape){
        .country = COUNTRY[route->kind],
        .seed = landscape_seed(route->id),
        .ways = {fight_bearing(theatre, site, route->from), fight_bearing(theatre, site, route->to)},
        .way_count = 2,
    };
}

static Landscape landscape_of_place(const Theatre *theatre, int site) {
    static const Country COUNTRY[PLACE_KINDS] = {COUNTRY_SETTLEMENT, COUNTRY_PA, COUNTRY_REDOUBT,
                                                 COUNTRY_FORD, COUNTRY_BUSH};
    const Place *place = &theatre->places[site];
    Landscape landscape = {
        .country = COUNTRY[place->kind], .seed = landscape_seed(place->id), .name = place->name};
    for (const Route *route = theatre->routes; route < theatre->routes + theatre->route_count; route++) {
        if ((route->from == site || route->to == site) && landscape.way_count < WAYS_MAX) {
            landscape.ways[landscape.way_count++] = bearing_along(route, site);
        }
    }
    return landscape;
}

Landscape fight_landscape(const Theatre *theatre, int site) {
    Landscape landscape = (site < PLACES_MAX ? landscape_of_place : landscape_of_route)(theatre, site);
    landscape.size = (Point){TABLE_INCHES * INCH, TABLE_INCHES * INCH};
    return landscape;
}

// A campaign's side is not a seat, so it may have a role that a battle keeps for its onlookers.
static Phrase role_in_battle(const Faction *faction) {
    bool taken = text_equal(faction->role, "umpire") || text_equal(faction->role, "spectator");
    return phrase("%s%s", faction->role, taken ? "-side" : "");
}

json_t *fight_scenario(const Campaign *campaign, const Engagement *engagement) {
    const Theatre *theatre = campaign->board.theatre;
    const BattleRecord *battle = &engagement->battle;
    char title[TITLE_SIZE];
    text_format(title, sizeof title, "%s", say_battle(theatre, engagement->spot, battle->skirmish).text);
    json_t *scenario = json_pack("{si ss ss}", "format", 1, "name", "campaign-battle", "title", title);
    json_object_set_new(scenario, "table",
                        json_pack("{si si}", "width", TABLE_INCHES, "depth", TABLE_INCHES));
    wire_set_format(scenario, "date", "Day %d", day_of(theatre, engagement->hour));
    wire_append_text(
        scenario, "briefing",
        phrase("This battle is part of the campaign %s. What is lost here is lost there, and the beaten side "
               "falls back. After a draw, whoever was not there first does.",
               theatre->title)
            .text);
    for (Seat seat = 0; seat < SIDES; seat++) {
        const Faction *faction = &theatre->sides[battle->hosts[seat].side];
        json_t *side = wire_append(scenario, "sides");
        wire_set_text(side, "role", role_in_battle(faction).text);
        wire_set_text(side, "name", faction->name);
    }
    if (method_is_open(battle->method)) {
        fight_as_open(scenario, campaign, engagement);
    } else {
        (battle->skirmish ? fight_as_skirmish : fight_as_tupara)(scenario, campaign, engagement);
    }
    return scenario;
}
