// The map, which is the same in every view.
#include "protocol/wire.h"
#include "server/rules/campaign/known/show.h"

enum { PIECES_ACROSS = 36 };

int show_piece_size(const Theatre *theatre) {
    return int_max(theatre->size.x, theatre->size.y) / PIECES_ACROSS;
}

static void draw_place(const Theatre *theatre, const Place *place) {
    json_t *typed = wire_object(wire_object(theatre->drawn, "places"), place->id);
    wire_set_text(typed, "name", place->name);
    wire_set_text(typed, "kind", PLACE_WORDS[place->kind]);
    if (place->note[0] != '\0') {
        wire_set_text(typed, "note", place->note);
    }
    json_t *feature = wire_object(wire_object(theatre->drawn, "terrain"), place->id);
    json_object_update(feature, typed);
    wire_set_point(typed, "at", place->at);
    for (int side = 0; side < theatre->side_count; side++) {
        if (place->points[side] > 0) {
            wire_set_int(wire_object(typed, "points"), theatre->sides[side].role, place->points[side]);
        }
    }
    wire_set_disc(feature, (Disc){place->at, show_piece_size(theatre) * 2 / 3});
    wire_tag(feature, "place", true);
    wire_tag(feature, "objective", json_object_get(typed, "points") != NULL);
}

static void draw_route(const Theatre *theatre, const Route *route) {
    json_t *typed = wire_object(wire_object(theatre->drawn, "routes"), route->id);
    wire_set_text(typed, "kind", ROUTE_WORDS[route->kind]);
    wire_set_line(typed, (Chain){route->line, route->line_count});
    if (route->name[0] != '\0') {
        wire_set_text(typed, "name", route->name);
    }
    json_t *feature = wire_object(wire_object(theatre->drawn, "terrain"), route->id);
    json_object_update(feature, typed);
    wire_set_text(typed, "from", theatre->places[route->from].id);
    wire_set_text(typed, "to", theatre->places[route->to].id);
    wire_set_int(typed, "hours", route->length / MINUTES);
    wire_set_format(feature, "note", "%d hour%s", route->length / MINUTES,
                    route->length == MINUTES ? "" : "s");
    wire_tag(feature, "route", true);
}

void show_prepare_map(Theatre *theatre) {
    for (int i = 0; i < theatre->route_count; i++) {
        draw_route(theatre, &theatre->routes[i]);
    }
    int holders[PLACES_MAX];
    for (int i = 0; i < theatre->place_count; i++) {
        draw_place(theatre, &theatre->places[i]);
        holders[i] = theatre->places[i].holder;
    }
    json_object_set_new(theatre->drawn, "holders", show_holders(theatre, holders));
    FOR_COMMANDERS (seat, theatre) {
        const Faction *faction = &theatre->sides[side_of(theatre, seat)];
        json_t *side = wire_object(wire_object(theatre->drawn, "sides"), faction->role);
        wire_set_int(side, "index", side_of(theatre, seat));
        wire_set_text(side, "name", faction->name);
        wire_append_text(side, "commanders", theatre->commanders[seat].role);
    }
}
