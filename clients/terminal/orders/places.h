// Places on the table, as a player types and reads them: inches east and south of the north-west corner.
#pragma once

#include "clients/terminal/orders/words.h"
#include "common/geometry.h"
#include "common/refusal.h"

#include <jansson.h>

// What a place may be named by. The points may be NULL.
typedef struct {
    const json_t *view;
    const Point *cursor; // "here"
    const Point *origin; // where "north 6" starts from
} Bearings;

// Reads "30,12", "here", a piece, a feature, or a compass point with a distance (or without, for the table's
// edge). False, with no word read, for anything else and for a place off the table.
bool places_take(Bearings bearings, Words *words, Point *place, Refusal *refusal);

// Such as "30,12.5".
Phrase places_text(Point place);

// A list of points, such as "3,4 to 9,4".
Phrase places_route(const json_t *corners);

// Where a Shape lies, in words.
Phrase places_extent(const json_t *shape);

// The nearest of the eight compass points: its number from north, its direction, and its name.
int places_octant(int degrees);
Heading places_heading(int degrees);
const char *places_compass(int degrees);

Box places_table(const json_t *view);

// A Shape's outline or line. The caller frees the points.
Chain places_chain(const json_t *corners);

Box places_box(const json_t *shape);

// A place that stands for a piece, a feature or a mark.
Point places_middle(const json_t *shape);

// Whether a Shape's disc or outline holds the place.
bool places_within(const json_t *shape, Point place);

// A shape's `outline` and `outlines`, filled together by the even-odd rule.
typedef struct {
    Chain *outlines;
    int count;
} Region;

Region region_read(const json_t *shape);
void region_free(Region region);
bool region_holds(Region region, Point place);
