// A table's ruler, its grid and its templates.
#pragma once

#include "common/field.h"
#include "common/text.h"

typedef enum { NO_GRID, SQUARE_GRID, HEX_GRID } GridKind;

typedef struct {
    const char *unit; // such as "cm" or "yards"
    double length;    // of one of them on the table
    GridKind grid;
    int cell; // between the middles of neighbours
    bool snaps;
} Ruler;

// From a scenario's `units`, `scale` and `grid`.
Ruler ruler_read(Field file);

// Such as "350 m", or "7.5 in (4 hexes)" if it is given the two ends.
Phrase ruler_say(const Ruler *ruler, int length);
Phrase ruler_measure(const Ruler *ruler, Segment line);

// The middle of its cell, if the grid snaps and that is on the table.
Point ruler_snap(const Ruler *ruler, Box table, Point at);

// Adds `scale` and `grid` to a view's `table`.
void ruler_draw(const Ruler *ruler, json_t *table);

typedef enum { CIRCLE_TEMPLATE, CONE_TEMPLATE, LINE_TEMPLATE } TemplateShape;

typedef struct {
    const char *name;
    TemplateShape shape;
    int length;
    int width;
} Template;

Template template_read(Field entry);

// A circle is laid on the end of the line. The others start at its start, and point along it.
bool template_covers(const Template *template, Segment line, Point at);
void template_draw(const Template *template, Segment line, json_t *mark);
