// Reads a campaign's places and routes, and the scenery that is drawn under them.
#include "protocol/wire.h"
#include "server/rules/campaign/files/read.h"
#include "server/rules/campaign/known/ways.h"

#include <string.h>

enum { NOTE_MAX = 400, POINTS_MAX = 1000, SCENERY_MAX = 128, CORNERS_MAX = 256 };

const char *theatre_read_id(Field id) {
    const char *text = field_keyword(id, ROLE_SIZE - 1);
    if (strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-_") != strlen(text)) {
        field_fault(id, "may hold only small letters, digits, hyphens and underscores.");
    }
    return text;
}

static Point read_position(const Theatre *theatre, Field field) {
    Point at = field_point_inches(field);
    if (!box_holds((Box){{0, 0}, theatre->size}, at)) {
        field_fault(field, "is off the map.");
    }
    return at;
}

static void read_points(const Theatre *theatre, Place *place, Field points) {
    const char *roles[CAMPAIGN_SIDES_MAX + 1] = {NULL};
    bool by_side = json_is_object(points.json);
    for (int side = 0; side < theatre->side_count; side++) {
        roles[side] = theatre->sides[side].role;
        place->points[side] =
            field_int_or(by_side ? field_at(points, roles[side]) : points, 0, POINTS_MAX, 0);
    }
    if (by_side) {
        field_keys(points, roles);
    }
}

static void read_place(Theatre *theatre, int index, Field entry) {
    field_keys(entry, WORDS("id", "name", "kind", "at", "note", "holder", "points"));
    Place *place = &theatre->places[index];
    place->id = theatre_read_id(field_at(entry, "id"));
    place->name = field_name(field_at(entry, "name"), NAME_CHARACTERS);
    place->note = field_text_or(field_at(entry, "note"), NOTE_MAX, "");
    place->kind = field_word(field_at(entry, "kind"), PLACE_WORDS);
    place->at = read_position(theatre, field_at(entry, "at"));
    Field holder = field_at(entry, "holder");
    place->holder = field_present(holder) ? theatre_read_side(theatre, holder) : NONE;
    read_points(theatre, place, field_at(entry, "points"));
    for (int other = 0; other < index; other++) {
        if (place->id[0] != '\0' && text_equal(theatre->places[other].id, place->id)) {
            field_fault(field_at(entry, "id"), "is already the id of %s.", theatre->places[other].name);
        }
    }
}

static void read_route(Theatre *theatre, int index, Field entry) {
    field_keys(entry, WORDS("from", "to", "kind", "hours", "name", "bends"));
    Route *route = &theatre->routes[index];
    route->from = theatre_read_place(theatre, field_at(entry, "from"));
    route->to = theatre_read_place(theatre, field_at(entry, "to"));
    route->kind = field_word(field_at(entry, "kind"), ROUTE_WORDS);
    route->length = MINUTES * field_int(field_at(entry, "hours"), 1, ROUTE_HOURS_MAX);
    route->name = field_line_or(field_at(entry, "name"), NAME_CHARACTERS, "");
    const Place *from = &theatre->places[route->from];
    const Place *to = &theatre->places[route->to];
    text_format(route->id, sizeof route->id, "%s~%s", from->id, to->id);

    Field bends = field_at(entry, "bends");
    int count = field_list(bends, 0, BENDS_MAX);
    route->line[route->line_count++] = from->at;
    for (int i = 0; i < count; i++) {
        route->line[route->line_count++] = read_position(theatre, field_item(bends, i));
    }
    route->line[route->line_count++] = to->at;
    int16_t *site = &theatre->between[route->from][route->to];
    *site = theatre->between[route->to][route->from] = (int16_t)(*site > 0 ? *site : PLACES_MAX + index);
    if (field_is_faulty(entry)) {
        return;
    }
    if (route->from == route->to) {
        field_fault(entry, "leads from %s to itself.", from->name);
    } else if (*site != PLACES_MAX + index) {
        field_fault(entry, "is a second route between %s and %s. Put a place on one of them.", from->name,
                    to->name);
    }
}

static void check_reachable(const Theatre *theatre, Field places) {
    for (int i = 1; i < theatre->place_count; i++) {
        if (theatre->distance[0][i] >= FAR_AWAY) {
            field_fault(field_item(places, i), "is %s, and no routes lead there from %s.",
                        theatre->places[i].name, theatre->places[0].name);
            field_pin(field_item(places, i), theatre->places[i].at);
        }
    }
}

// No rule heeds it, so it is kept only as it is drawn. Its handle is one that no place can have.
static void read_scenery(Theatre *theatre, int index, Field entry) {
    const char *const *kinds = WORDS("lake", "hill", "bush", "fern", "swamp", "stream");
    field_keys(entry, WORDS("kind", "name", "outline", "line"));
    json_t *drawn = wire_object(wire_object(theatre->drawn, "terrain"), phrase("~%d", index + 1).text);
    wire_set_text(drawn, "kind", kinds[field_word(field_at(entry, "kind"), kinds)]);
    if (field_present(field_at(entry, "name"))) {
        wire_set_text(drawn, "name", field_name(field_at(entry, "name"), NAME_CHARACTERS));
    }
    bool open = field_present(field_at(entry, "line"));
    Field corners = field_at(entry, open ? "line" : "outline");
    Point points[CORNERS_MAX];
    int count = field_list(corners, open ? 2 : 3, CORNERS_MAX);
    for (int i = 0; i < count; i++) {
        points[i] = read_position(theatre, field_item(corners, i));
    }
    (open ? wire_set_line : wire_set_outline)(drawn, (Chain){points, count});
}

void theatre_read_map(Theatre *theatre, Field scenario) {
    Field table = field_at(scenario, "table");
    theatre->size.x = field_inches(field_at(table, "width"), 4, 240);
    theatre->size.y = field_inches(field_at(table, "depth"), 4, 240);
    Field scenery = field_at(scenario, "terrain");
    for (int i = 0, count = field_list(scenery, 0, SCENERY_MAX); i < count; i++) {
        read_scenery(theatre, i, field_item(scenery, i));
    }
    Field places = field_at(scenario, "places");
    theatre->place_count = field_list(places, 2, PLACES_MAX);
    for (int i = 0; i < theatre->place_count; i++) {
        read_place(theatre, i, field_item(places, i));
    }
    Field routes = field_at(scenario, "routes");
    theatre->route_count = theatre->place_count > 0 ? field_list(routes, 1, ROUTES_MAX) : 0;
    for (int i = 0; i < theatre->route_count; i++) {
        read_route(theatre, i, field_item(routes, i));
    }
    if (!field_is_faulty(places) && !field_is_faulty(routes)) {
        ways_measure(theatre);
        check_reachable(theatre, places);
    }
}
