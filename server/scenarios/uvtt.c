// A map's places are in grid squares, from the corner of the whole drawing. A cropped export keeps them so,
// and may keep the walls outside the crop: only its picture and `map_size` start at `map_origin`.
#include "server/scenarios/uvtt.h"

#include "common/text.h"
#include "protocol/wire.h"
#include "server/scenarios/source.h"
#include "server/scenarios/stock.h"
#include "server/scenarios/underlay.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

enum {
    TABLE_INCHES_MIN = 6,
    SQUARES_MAX = 480,
    PLACE_MAX = 1000000, // squares from the corner, either way
    STEPS_AN_INCH =
        200, // places are rounded to these, which are coarser than the wire's and so stay distinct
    AXES = 2,
};

static const char *const AXIS_KEYS[AXES] = {"x", "y"};

typedef struct {
    double along[AXES];
} Place;

// The part of the drawing that becomes the table.
typedef struct {
    Place origin;
    Place size; // in inches
    double inches_a_square;
} Crop;

bool uvtt_is_map(const json_t *json) {
    return json_object_get(json, "ruleset") == NULL &&
           (json_object_get(json, "resolution") != NULL || json_object_get(json, "line_of_sight") != NULL);
}

// NULL if no ruleset's table has walls and doors.
static const Ruleset *ruleset_with_walls(void) {
    const Ruleset *found = NULL;
    for (const Ruleset *const *ruleset = RULESETS; *ruleset != NULL && found == NULL; ruleset++) {
        json_t *table = stock_rules_table(*ruleset);
        const json_t *ground = json_object_get(json_object_get(table, "rules"), "ground");
        found = json_object_get(ground, "wall") != NULL && json_object_get(ground, "door") != NULL ? *ruleset
                                                                                                   : NULL;
        json_decref(table);
    }
    return found;
}

static double rounded(double inches) {
    return round(inches * STEPS_AN_INCH) / STEPS_AN_INCH;
}

static Place read_place(Field field, double min, double max) {
    Place place;
    field_expect(field, json_is_object(field.json), "an object with x and y");
    for (int axis = 0; axis < AXES; axis++) {
        place.along[axis] = field_number(field_at(field, AXIS_KEYS[axis]), min, max);
    }
    return place;
}

// A square is an inch, or as many as bring a small map up to the smallest table.
static Crop read_crop(Field resolution) {
    Field origin = field_at(resolution, "map_origin");
    Place squares = read_place(field_at(resolution, "map_size"), 1, SQUARES_MAX);
    Crop crop = {.origin = field_present(origin) ? read_place(origin, -PLACE_MAX, PLACE_MAX) : (Place){{0}},
                 .inches_a_square = ceil(TABLE_INCHES_MIN / fmin(squares.along[0], squares.along[1]))};
    for (int axis = 0; axis < AXES; axis++) {
        crop.size.along[axis] = rounded(squares.along[axis] * crop.inches_a_square);
    }
    return crop;
}

static Place place_on_table(const Crop *crop, Field field) {
    Place place = read_place(field, -PLACE_MAX, PLACE_MAX);
    for (int axis = 0; axis < AXES; axis++) {
        place.along[axis] = (place.along[axis] - crop->origin.along[axis]) * crop->inches_a_square;
    }
    return place;
}

// Narrows the shares of the way from one place to the other, 0 to 1, to those on the table. False if none
// are.
static bool clip(const Crop *crop, Place from, Place to, double shares[2]) {
    for (int axis = 0; axis < AXES; axis++) {
        double start = from.along[axis];
        double run = to.along[axis] - start;
        if (run != 0) {
            double at_low = -start / run;
            double at_high = (crop->size.along[axis] - start) / run;
            shares[0] = fmax(shares[0], fmin(at_low, at_high));
            shares[1] = fmin(shares[1], fmax(at_low, at_high));
        } else if (rounded(start) < 0 || rounded(start) > crop->size.along[axis]) {
            return false;
        }
    }
    return shares[0] < shares[1];
}

static json_t *corner_at(const Crop *crop, Place from, Place to, double share) {
    json_t *corner = json_array();
    for (int axis = 0; axis < AXES; axis++) {
        double inches = rounded(from.along[axis] + share * (to.along[axis] - from.along[axis]));
        json_array_append_new(corner, json_real(fmin(inches > 0 ? inches : 0, crop->size.along[axis])));
    }
    return corner;
}

// Adds as much of the stretch as is on the table: to `line` if it carries on from there, and otherwise as a
// new feature like `model`. Returns the line that the next stretch may carry on.
static json_t *add_stretch(json_t *terrain, json_t *model, json_t *line, const Crop *crop, Place from,
                           Place to) {
    double shares[2] = {0, 1};
    if (!clip(crop, from, to, shares)) {
        return line;
    }
    json_t *start = corner_at(crop, from, to, shares[0]);
    json_t *end = corner_at(crop, from, to, shares[1]);
    if (!json_equal(start, end)) {
        if (line == NULL || !json_equal(start, json_array_get(line, json_array_size(line) - 1))) {
            json_t *feature = json_copy(model);
            json_array_append_new(terrain, feature);
            line = wire_list(feature, "line");
            json_array_append(line, start);
        }
        json_array_append(line, end);
    }
    json_decref(start);
    json_decref(end);
    return line;
}

// It takes the model.
static void add_line(json_t *terrain, json_t *model, const Crop *crop, Field corners, int count) {
    json_t *line = NULL;
    Place from = {{0}};
    for (int i = 0; i < count && !refused(corners.refusal); i++) {
        Place to = place_on_table(crop, field_item(corners, i));
        line = i > 0 ? add_stretch(terrain, model, line, crop, from, to) : NULL;
        from = to;
    }
    json_decref(model);
}

// Some exporters write null for a list that is empty.
static int count_items(Field list) {
    return json_is_null(list.json) ? 0 : field_list(list, 0, SOURCE_VALUES_MAX);
}

static void add_walls(json_t *terrain, const Crop *crop, Field lines) {
    for (int i = 0, count = count_items(lines); i < count; i++) {
        Field corners = field_item(lines, i);
        add_line(terrain, json_pack("{ss}", "kind", "wall"), crop, corners, count_items(corners));
    }
}

// The format cannot tell a window from an open door: neither is `closed`.
static void add_doors(json_t *terrain, const Crop *crop, Field portals) {
    for (int i = 0, count = count_items(portals); i < count; i++) {
        Field portal = field_item(portals, i);
        json_t *door = json_pack("{ss}", "kind", "door");
        wire_set_flag(door, "open", !field_flag_or(field_at(portal, "closed"), true));
        add_line(terrain, door, crop, field_at(portal, "bounds"),
                 field_list(field_at(portal, "bounds"), 2, 2));
    }
}

// It is bare base64, or from a few exporters a data URL.
static void add_picture(json_t *scenario, Field picture) {
    if (!field_present(picture) || json_is_null(picture.json) ||
        text_equal(json_string_value(picture.json), "") ||
        !field_expect(picture, json_is_string(picture.json), "a picture in base64")) {
        return;
    }
    const char *text = json_string_value(picture.json);
    json_t *url =
        json_sprintf("%s%s", strncasecmp(text, "data:", strlen("data:")) == 0 ? "" : "data:;base64,", text);
    picture.json = url;
    free(image_read(picture, UNDERLAY_LIMITS).bytes);
    json_object_set_new(scenario, "underlay",
                        json_pack("{so si sb}", "image", url, "opacity", 1, "shown", true));
}

// Kohu's grid starts at the table's corner, so it would not fit a crop that cuts through squares.
static void add_grid(json_t *scenario, const Crop *crop) {
    for (int axis = 0; axis < AXES; axis++) {
        if (rounded(crop->origin.along[axis]) != round(crop->origin.along[axis])) {
            return;
        }
    }
    json_object_set_new(scenario, "grid",
                        json_pack("{ss sf}", "kind", "square", "size", crop->inches_a_square));
}

json_t *uvtt_import(Field map) {
    const Ruleset *ruleset = ruleset_with_walls();
    if (ruleset == NULL) {
        refuse(map.refusal, "bad_field", "None of this server's rules have walls and doors.");
        return NULL;
    }
    Crop crop = read_crop(field_at(map, "resolution"));
    json_t *scenario =
        json_pack("{si ss ss ss s{sf sf}}", "format", 1, "name", "imported-map", "ruleset", ruleset->name,
                  "title", "Imported map", "table", "width", crop.size.along[0], "depth", crop.size.along[1]);
    add_grid(scenario, &crop);
    json_t *terrain = wire_list(scenario, "terrain");
    add_walls(terrain, &crop, field_at(map, "line_of_sight"));
    add_walls(terrain, &crop, field_at(map, "objects_line_of_sight"));
    add_doors(terrain, &crop, field_at(map, "portals"));
    json_object_set_new(
        scenario, "sides",
        json_pack("[{ss ss} {ss ss}]", "role", "red", "name", "Red", "role", "blue", "name", "Blue"));
    add_picture(scenario, field_at(map, "image"));
    if (refused(map.refusal)) {
        json_decref(scenario);
        return NULL;
    }
    return scenario;
}
