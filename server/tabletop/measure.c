#include "server/tabletop/measure.h"

#include "protocol/wire.h"
#include "server/tabletop/shape.h"

#include <math.h>
#include <stdlib.h>

enum { CENTIMETRE = 100, UNIT_CHARACTERS = 16, TEMPLATE_NAME_MAX = 40, INCHES_MAX = 240 };

static const double SCALE_MIN = 0.001;
static const double SCALE_MAX = 1000000;
static const double CELL_INCHES_MIN = 0.2;
static const double ROW_HEIGHT = 0.8660254037844386; // of hexagons whose middles are 1 apart
static const double DECIMALS_BELOW = 100;

static const char *const GRID_WORDS[] = {"square", "hex", NULL};

Ruler ruler_read(Field file) {
    Ruler ruler = {file.metric ? "cm" : "in", file.metric ? CENTIMETRE : INCH, NO_GRID, 0, false};
    Field scale = field_at(file, "scale");
    if (field_present(scale)) {
        field_keys(scale, WORDS("length", "unit"));
        ruler.length /= field_number(field_at(scale, "length"), SCALE_MIN, SCALE_MAX);
        ruler.unit = field_name(field_at(scale, "unit"), UNIT_CHARACTERS);
    }
    Field grid = field_at(file, "grid");
    if (field_present(grid)) {
        field_keys(grid, WORDS("kind", "size", "snap"));
        ruler.grid = SQUARE_GRID + field_word(field_at(grid, "kind"), GRID_WORDS);
        ruler.cell = field_inches(field_at(grid, "size"), CELL_INCHES_MIN, INCHES_MAX);
        ruler.snaps = field_flag_or(field_at(grid, "snap"), false);
    }
    return ruler;
}

Phrase ruler_say(const Ruler *ruler, int length) {
    double units = length / ruler->length;
    return units < DECIMALS_BELOW
               ? phrase("%.3g %s", round(units * DECIMALS_BELOW) / DECIMALS_BELOW, ruler->unit)
               : phrase("%.0f %s", units, ruler->unit);
}

// Its column and row. A hexagon's columns slant, so that a step to any neighbour changes each by 1 at most.
static Point cell_at(const Ruler *ruler, Point at) {
    if (ruler->grid == SQUARE_GRID) {
        return (Point){at.x / ruler->cell, at.y / ruler->cell};
    }
    double row = at.y / (ruler->cell * ROW_HEIGHT);
    double column = (double)at.x / ruler->cell - row / 2;
    Point cell = {(int)lround(column), (int)lround(row)};
    double across = column - cell.x;
    double down = row - cell.y;
    if (fabs(across) >= fabs(down)) {
        cell.x += (int)lround(across + down / 2);
    } else {
        cell.y += (int)lround(down + across / 2);
    }
    return cell;
}

Phrase ruler_measure(const Ruler *ruler, Segment line) {
    Phrase length = ruler_say(ruler, path_length(line));
    if (ruler->grid == NO_GRID) {
        return length;
    }
    Point from = cell_at(ruler, line.from);
    Point to = cell_at(ruler, line.to);
    int steps = int_max(abs(to.x - from.x), abs(to.y - from.y));
    if (ruler->grid == SQUARE_GRID) {
        return phrase("%s (%d square%s)", length.text, steps, steps == 1 ? "" : "s");
    }
    steps = int_max(steps, abs(to.x - from.x + to.y - from.y));
    return phrase("%s (%d hex%s)", length.text, steps, steps == 1 ? "" : "es");
}

Point ruler_snap(const Ruler *ruler, Box table, Point at) {
    if (!ruler->snaps) {
        return at;
    }
    Point cell = cell_at(ruler, at);
    Point middle = {cell.x * ruler->cell + ruler->cell / 2, cell.y * ruler->cell + ruler->cell / 2};
    if (ruler->grid == HEX_GRID) {
        middle =
            (Point){(2 * cell.x + cell.y) * ruler->cell / 2, (int)lround(cell.y * ROW_HEIGHT * ruler->cell)};
    }
    return box_holds(table, middle) ? middle : at;
}

void ruler_draw(const Ruler *ruler, json_t *table) {
    json_object_set_new(table, "scale", json_pack("{ss sf}", "unit", ruler->unit, "length", ruler->length));
    if (ruler->grid != NO_GRID) {
        json_t *grid = wire_object(table, "grid");
        wire_set_text(grid, "kind", GRID_WORDS[ruler->grid - SQUARE_GRID]);
        wire_set_int(grid, "size", ruler->cell);
        wire_set_flag(grid, "snap", ruler->snaps);
    }
}

Template template_read(Field entry) {
    field_keys(entry, WORDS("name", "shape", "length", "width"));
    Template template = {.name = field_name(field_at(entry, "name"), TEMPLATE_NAME_MAX)};
    template.shape = field_word(field_at(entry, "shape"), WORDS("circle", "cone", "line"));
    template.width = field_inches(field_at(entry, "width"), CELL_INCHES_MIN, INCHES_MAX);
    if (template.shape != CIRCLE_TEMPLATE) {
        template.length = field_inches(field_at(entry, "length"), CELL_INCHES_MIN, INCHES_MAX);
    }
    return template;
}

static Chain outline_of(const Template *template, Segment line, Point corners[4]) {
    Heading heading = heading_between(line.from, line.to, (Heading){0, -1});
    int half = template->width / 2;
    corners[0] = place_beside(line.from, heading, -half, template->length);
    corners[1] = place_beside(line.from, heading, half, template->length);
    corners[2] = place_beside(line.from, heading, template->shape == CONE_TEMPLATE ? 0 : half, 0);
    corners[3] = place_beside(line.from, heading, -half, 0);
    return (Chain){corners, template->shape == CONE_TEMPLATE ? 3 : 4};
}

bool template_covers(const Template *template, Segment line, Point at) {
    Point corners[4];
    return template->shape == CIRCLE_TEMPLATE ? point_within(line.to, at, template->width / 2)
                                              : outline_holds(outline_of(template, line, corners), at);
}

void template_draw(const Template *template, Segment line, json_t *mark) {
    Point corners[4];
    wire_set_text(mark, "label", template->name);
    if (template->shape == CIRCLE_TEMPLATE) {
        wire_set_disc(mark, (Disc){line.to, template->width / 2});
    } else {
        wire_set_outline(mark, outline_of(template, line, corners));
    }
}
