#include "clients/terminal/play/strokes.h"

#include "clients/terminal/letters.h"
#include "protocol/lookup.h"

#include <stdlib.h>

enum { RING_CORNERS = 36, FULL_TURN = 360 };

void strokes_dot(Canvas *canvas, Spot spot, Symbol symbol) {
    if (grid_holds(canvas->grid, spot) && !canvas_cell(canvas, spot)->taken) {
        canvas_cell(canvas, spot)->symbol = symbol;
    }
}

static void trace_segment(Canvas *canvas, Point from, Point to, Symbol symbol) {
    Spot first = grid_spot(canvas->grid, from);
    Spot last = grid_spot(canvas->grid, to);
    int64_t steps = int_max(1, int_max(abs(last.column - first.column), abs(last.row - first.row)));
    for (int64_t i = 0; i <= steps; i++) {
        Point place = {from.x + (int)((to.x - from.x) * i / steps),
                       from.y + (int)((to.y - from.y) * i / steps)};
        strokes_dot(canvas, grid_spot(canvas->grid, place), symbol);
    }
}

static void trace_chain(Canvas *canvas, const json_t *corners, bool closed, Symbol symbol) {
    Chain chain = places_chain(corners);
    for (int i = 0; i < chain.count - !closed; i++) {
        trace_segment(canvas, chain.points[i], chain.points[(i + 1) % chain.count], symbol);
    }
    free((void *)chain.points);
}

static void trace_ring(Canvas *canvas, Point centre, int radius, Symbol symbol) {
    if (radius < canvas->grid.step * 2) {
        strokes_dot(canvas, grid_spot(canvas->grid, centre), symbol);
        return;
    }
    for (int i = 0; i < RING_CORNERS; i++) {
        Heading from = heading_from_degrees(i * FULL_TURN / RING_CORNERS);
        Heading to = heading_from_degrees((i + 1) % RING_CORNERS * FULL_TURN / RING_CORNERS);
        trace_segment(canvas, point_along(centre, from, radius), point_along(centre, to, radius), symbol);
    }
}

void strokes_trace(Canvas *canvas, const json_t *shape, Symbol symbol) {
    const json_t *disc = json_object_get(shape, "disc");
    trace_chain(canvas, json_object_get(shape, "line"), false, symbol);
    trace_chain(canvas, json_object_get(shape, "outline"), true, symbol);
    if (disc != NULL || json_object_get(shape, "at") != NULL) {
        trace_ring(canvas, places_middle(shape), int_min(lookup_int(disc, "radius"), COORDINATE_MAX), symbol);
    }
}

void strokes_fill(Canvas *canvas, const json_t *shape, Symbol symbol, bool wash) {
    Region region = region_read(shape);
    bool round = json_object_get(shape, "disc") != NULL;
    Box box = json_object_get(shape, "outlines") != NULL ? places_table(canvas->view) : places_box(shape);
    Spot first = grid_spot(canvas->grid, box.low);
    Spot last = grid_spot(canvas->grid, box.high);
    for (int row = int_max(first.row, 0); row <= int_min(last.row, canvas->grid.rows - 1); row++) {
        for (int column = int_max(first.column, 0); column <= int_min(last.column, canvas->grid.columns - 1);
             column++) {
            Spot spot = {column, row};
            Point middle = grid_middle(canvas->grid, spot);
            bool inside = round ? places_within(shape, middle) : region_holds(region, middle);
            Symbol under = canvas_cell(canvas, spot)->symbol;
            if (inside) {
                strokes_dot(canvas, spot,
                            wash && under.letter != 0 ? (Symbol){under.letter, symbol.ink} : symbol);
            }
        }
    }
    region_free(region);
}

static int length_of(const char *text) {
    int length = 0;
    for (; *text != '\0'; length++) {
        letters_next(&text);
    }
    return length;
}

// Each letter must fill just one cell, as the Latin ones do.
static int narrow(int letter, bool ascii) {
    enum { LATIN_FIRST = 0xC0, LATIN_LAST = 0x24F };
    return !ascii && letter >= LATIN_FIRST && letter <= LATIN_LAST ? letter : letter_in_ascii(letter);
}

bool strokes_write(Canvas *canvas, Spot spot, const char *text, Ink ink) {
    for (int i = length_of(text) - 1; i >= 0; i--) {
        const Cell *cell = canvas_cell(canvas, (Spot){spot.column + i, spot.row});
        if (cell == NULL || cell->taken) {
            return false;
        }
    }
    for (; *text != '\0'; spot.column++) {
        *canvas_cell(canvas, spot) = (Cell){{narrow(letters_next(&text), canvas->ascii), ink}, .taken = true};
    }
    return true;
}

// A label that ran into another would be misread, so the cell before it and the cell after must be clear.
static bool try_label(Canvas *canvas, Spot owner, Spot start, const char *text, Ink ink) {
    Spot ends[] = {{start.column - 1, start.row}, {start.column + length_of(text), start.row}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        bool is_owner = ends[i].column == owner.column && ends[i].row == owner.row;
        if (!is_owner && grid_holds(canvas->grid, ends[i]) && canvas_cell(canvas, ends[i])->taken) {
            return false;
        }
    }
    return grid_holds(canvas->grid, start) && strokes_write(canvas, start, text, ink);
}

void strokes_label(Canvas *canvas, Spot spot, const char *text, Ink ink) {
    const Spot starts[] = {
        {spot.column + 1, spot.row},
        {spot.column - length_of(text), spot.row},
        {spot.column, spot.row + 1},
        {spot.column, spot.row - 1},
    };
    for (int i = 0; i < COUNT_OF(starts) && grid_holds(canvas->grid, spot); i++) {
        if (try_label(canvas, spot, starts[i], text, ink)) {
            return;
        }
    }
}
