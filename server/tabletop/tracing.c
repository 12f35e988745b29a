#include "server/tabletop/tracing.h"

static int read_length(Field length, int inches_min, int inches_max) {
    int read = field_inches(length, inches_min, inches_max);
    return field_is_faulty(length) ? inches_max * INCH : read;
}

Box tracing_table(Field table, int inches_min, int inches_max) {
    int width = read_length(field_at(table, "width"), inches_min, inches_max);
    int depth = read_length(field_at(table, "depth"), inches_min, inches_max);
    return (Box){.high = {width, depth}};
}

Point tracing_place(Box table, Field place) {
    Point point = field_point_inches(place);
    if (!box_holds(table, point)) {
        field_fault(place, "is off the table.");
        field_pin(place, box_nearest(table, point));
    }
    return box_nearest(table, point);
}

int tracing_corners(Box table, Field list, bool closed, Point *corners, int max) {
    int count = field_list(list, closed ? 3 : 2, max);
    for (int i = 0; i < count; i++) {
        corners[i] = tracing_place(table, field_item(list, i));
        if (i > 0 && point_equal(corners[i], corners[i - 1])) {
            field_fault(field_item(list, i), "repeats the corner before it.");
            field_pin(field_item(list, i), corners[i]);
        }
    }
    Point tangle;
    if (closed && outline_tangles((Chain){corners, count}, &tangle)) {
        field_fault(list, "must not cross itself, double back or repeat a corner.");
        field_pin(list, tangle);
    }
    return count;
}
