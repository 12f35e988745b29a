#include "clients/terminal/orders/places.h"

#include "clients/terminal/orders/names.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FULL_TURN = 360, COMPASS_STEP = 45 };

static const struct {
    const char *name;
    const char *other_names;
    Heading heading;
} COMPASS[] = {
    {"north", "n", {0, -1}}, {"north-east", "ne northeast", {1, -1}},
    {"east", "e", {1, 0}},   {"south-east", "se southeast", {1, 1}},
    {"south", "s", {0, 1}},  {"south-west", "sw southwest", {-1, 1}},
    {"west", "w", {-1, 0}},  {"north-west", "nw northwest", {-1, -1}},
};

// Reads a number of inches that runs up to `stop`. A vast one is cut down to one that is merely off the
// table.
static bool read_length(const char *text, char stop, int *length) {
    char *end = NULL;
    double inches = strtod(text, &end);
    if (end == text || *end != stop || end != text + strspn(text, "0123456789.-")) {
        return false;
    }
    *length = (int)lround(fmax(-COORDINATE_MAX, fmin(inches * INCH, COORDINATE_MAX)));
    return true;
}

static bool take_coordinates(Words *words, Point *place) {
    const char *word = words_peek(words, 0);
    bool found = read_length(word, ',', &place->x) && read_length(strchr(word, ',') + 1, '\0', &place->y);
    words->read += found;
    return found;
}

static const Heading *heading_named(const char *word) {
    for (int i = 0; i < COUNT_OF(COMPASS); i++) {
        if (word_is(word, COMPASS[i].name) || word_is_in(word, COMPASS[i].other_names)) {
            return &COMPASS[i].heading;
        }
    }
    return NULL;
}

static Point edge_toward(Box table, Point from, Heading heading) {
    int across = heading.dx > 0 ? table.high.x - from.x : from.x;
    int down = heading.dy > 0 ? table.high.y - from.y : from.y;
    int steps = int_min(heading.dx != 0 ? across : down, heading.dy != 0 ? down : across);
    return (Point){from.x + heading.dx * steps, from.y + heading.dy * steps};
}

// "north 6", "6 north" or "north".
static bool take_bearing(Bearings bearings, Words *words, Point *place) {
    bool way_first = heading_named(words_peek(words, 0)) != NULL;
    const Heading *heading = heading_named(words_peek(words, way_first ? 0 : 1));
    int distance = 0;
    bool measured = read_length(words_peek(words, way_first ? 1 : 0), '\0', &distance) && distance >= 0;
    if (bearings.origin == NULL || heading == NULL || !(way_first || measured)) {
        return false;
    }
    *place = measured ? point_along(*bearings.origin, *heading, distance)
                      : edge_toward(places_table(bearings.view), *bearings.origin, *heading);
    words->read += 1 + measured;
    return true;
}

static bool take_cursor(Bearings bearings, Words *words, Point *place) {
    if (bearings.cursor == NULL || !words_take(words, "here")) {
        return false;
    }
    *place = *bearings.cursor;
    return true;
}

// Pieces and terrain are sought together, so that the name which fits better wins.
static bool take_named(const json_t *view, Words *words, Point *place, Refusal *refusal) {
    json_t *things = json_object();
    json_object_update(things, json_object_get(view, "terrain"));
    json_object_update(things, json_object_get(view, "pieces"));
    json_t *own = names_own(view);
    const char *handle = names_take(things, own, words, refusal);
    json_decref(own);
    bool found = handle != NULL;
    if (found) {
        *place = places_middle(json_object_get(things, handle));
    }
    json_decref(things);
    return found;
}

bool places_take(Bearings bearings, Words *words, Point *place, Refusal *refusal) {
    int first = words->read;
    words_skip_filler(words);
    bool found = take_coordinates(words, place) || take_cursor(bearings, words, place) ||
                 take_bearing(bearings, words, place) || take_named(bearings.view, words, place, refusal);
    Box table = places_table(bearings.view);
    if (found && box_holds(table, *place)) {
        return true;
    }
    if (found) {
        refuse(refusal, "off_table", "That is off the table, which runs from 0,0 to %s.",
               places_text(table.high).text);
    } else if (words_done(words)) {
        refuse(refusal, "bad_order", "A place is missing. Give inches east and south, as in 30,12.");
    } else {
        refuse(refusal, "bad_order", "\"%s\" is not a place. Give inches east and south, as in 30,12.",
               words_peek(words, 0));
    }
    words->read = first;
    return false;
}

static double in_inches(int length) {
    return round(length * 10.0 / INCH) / 10;
}

Phrase places_text(Point place) {
    return phrase("%g,%g", in_inches(place.x), in_inches(place.y));
}

Phrase places_route(const json_t *corners) {
    Phrase route = {0};
    for (size_t i = 0; i < json_array_size(corners); i++) {
        phrase_add(&route, " to ", places_text(lookup_as_point(json_array_get(corners, i))).text);
    }
    return route;
}

Phrase places_extent(const json_t *shape) {
    const json_t *disc = json_object_get(shape, "disc");
    const json_t *line = json_object_get(shape, "line");
    if (disc != NULL) {
        return phrase("%s around %s", wire_inches(lookup_int(disc, "radius")).text,
                      places_text(places_middle(shape)).text);
    }
    if (json_object_get(shape, "outline") != NULL) {
        Box box = places_box(shape);
        return phrase("%s to %s", places_text(box.low).text, places_text(box.high).text);
    }
    return line != NULL ? places_route(line) : places_text(places_middle(shape));
}

int places_octant(int degrees) {
    return (degrees % FULL_TURN + FULL_TURN + COMPASS_STEP / 2) % FULL_TURN / COMPASS_STEP;
}

Heading places_heading(int degrees) {
    return COMPASS[places_octant(degrees)].heading;
}

const char *places_compass(int degrees) {
    return COMPASS[places_octant(degrees)].name;
}

Box places_table(const json_t *view) {
    const json_t *table = json_object_get(view, "table");
    return (Box){.high = {int_clamp(lookup_int(table, "width"), INCH, COORDINATE_MAX),
                          int_clamp(lookup_int(table, "depth"), INCH, COORDINATE_MAX)}};
}

// Geometry is exact only so far, whatever a server may send.
static Point bounded(const json_t *pair) {
    const Box world = {{-COORDINATE_MAX, -COORDINATE_MAX}, {COORDINATE_MAX, COORDINATE_MAX}};
    return box_nearest(world, lookup_as_point(pair));
}

Chain places_chain(const json_t *corners) {
    size_t count = json_array_size(corners);
    Point *points = memory_zeroed(count + 1, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        points[i] = bounded(json_array_get(corners, i));
    }
    return (Chain){points, (int)count};
}

Box places_box(const json_t *shape) {
    Chain outline = places_chain(json_object_get(shape, "outline"));
    Point middle = places_middle(shape);
    int radius = int_clamp(lookup_int(json_object_get(shape, "disc"), "radius"), 0, COORDINATE_MAX);
    Box box = outline.count > 0 ? box_around(outline) : box_grown((Box){middle, middle}, radius);
    free((void *)outline.points);
    return box;
}

Point places_middle(const json_t *shape) {
    const json_t *inside = json_object_get(json_object_get(shape, "facts"), "inside");
    const json_t *disc = json_object_get(shape, "disc");
    const json_t *line = json_object_get(shape, "line");
    if (inside != NULL) {
        return bounded(inside);
    }
    if (disc != NULL || json_object_get(shape, "at") != NULL) {
        return bounded(json_object_get(disc != NULL ? disc : shape, "at"));
    }
    Chain chain = places_chain(line != NULL ? line : json_object_get(shape, "outline"));
    bool bends = line != NULL && chain.count > 2;
    Point middle = bends || chain.count == 0 ? chain.points[chain.count / 2] : box_centre(box_around(chain));
    free((void *)chain.points);
    return middle;
}

Region region_read(const json_t *shape) {
    const json_t *others = json_object_get(shape, "outlines");
    Region region = {memory_zeroed(json_array_size(others) + 1, sizeof(Chain)), 0};
    region.outlines[region.count++] = places_chain(json_object_get(shape, "outline"));
    for (size_t i = 0; i < json_array_size(others); i++) {
        region.outlines[region.count++] = places_chain(json_array_get(others, i));
    }
    return region;
}

void region_free(Region region) {
    for (int i = 0; i < region.count; i++) {
        free((void *)region.outlines[i].points);
    }
    free(region.outlines);
}

bool region_holds(Region region, Point place) {
    bool within = false;
    for (int i = 0; i < region.count; i++) {
        within ^= region.outlines[i].count > 2 && outline_holds(region.outlines[i], place);
    }
    return within;
}

bool places_within(const json_t *shape, Point place) {
    const json_t *disc = json_object_get(shape, "disc");
    if (disc != NULL) {
        return disc_holds((Disc){lookup_point(disc, "at"), lookup_int(disc, "radius")}, place);
    }
    Region region = region_read(shape);
    bool within = region_holds(region, place);
    region_free(region);
    return within;
}
