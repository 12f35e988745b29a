#include "server/scenarios/underlay.h"

#include "protocol/wire.h"

#include <stdlib.h>

enum {
    PICTURE_CORNERS = 4,
    SHARE_MAX = 10, // a picture may cover as little as a tenth of the table
};

static const double USUAL_OPACITY = 0.6;

// Going round the table must go round the picture, or it would be folded.
static bool is_convex(double corners[PICTURE_CORNERS][2]) {
    int clockwise = 0;
    int anticlockwise = 0;
    for (int i = 0; i < PICTURE_CORNERS; i++) {
        const double *a = corners[i];
        const double *b = corners[(i + 1) % PICTURE_CORNERS];
        const double *c = corners[(i + 2) % PICTURE_CORNERS];
        double turn = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
        clockwise += turn > 0;
        anticlockwise += turn < 0;
    }
    return clockwise == PICTURE_CORNERS || anticlockwise == PICTURE_CORNERS;
}

static json_t *read_placement(Field underlay) {
    double corners[PICTURE_CORNERS][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Field list = field_at(underlay, "corners");
    int count = field_present(list) ? field_list(list, PICTURE_CORNERS, PICTURE_CORNERS) : 0;
    for (int i = 0; i < count; i++) {
        Field pair = field_item(list, i);
        for (int axis = 0, axes = field_list(pair, 2, 2); axis < axes; axis++) {
            corners[i][axis] = field_number(field_item(pair, axis), -SHARE_MAX, SHARE_MAX);
        }
    }
    if (!is_convex(corners)) {
        field_fault(list,
                    "must go round the table in order: north-west, north-east, south-east, south-west.");
    }
    Field opacity = field_at(underlay, "opacity");
    json_t *placement =
        json_pack("{sf}", "opacity", field_present(opacity) ? field_number(opacity, 0, 1) : USUAL_OPACITY);
    for (int i = 0; i < PICTURE_CORNERS; i++) {
        json_array_append_new(wire_list(placement, "corners"),
                              json_pack("[ff]", corners[i][0], corners[i][1]));
    }
    return placement;
}

json_t *underlay_read(Field underlay, bool shown_by_default, Image *image) {
    if (!field_present(underlay)) {
        return NULL;
    }
    field_keys(underlay, WORDS("image", "corners", "opacity", "shown"));
    Image read = image_read(field_at(underlay, "image"), UNDERLAY_LIMITS);
    json_t *placement = read_placement(underlay);
    if (field_flag_or(field_at(underlay, "shown"), shown_by_default)) {
        *image = read;
        return placement;
    }
    free(read.bytes);
    json_decref(placement);
    return NULL;
}
