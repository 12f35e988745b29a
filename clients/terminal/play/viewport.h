// Which part of the table the map shows, and where a place falls among a terminal's cells.
#pragma once

#include "common/geometry.h"

enum { ZOOM_CLOSE = 2, ZOOM_MAX = 6 };

// The map is centred on the cursor, as nearly as the table's edges allow.
typedef struct {
    Point cursor;
    int zoom; // 0 shows the whole table
} Viewport;

typedef struct {
    int column;
    int row;
} Spot;

// A cell is twice as tall as it is wide.
typedef struct {
    Point corner; // the north-west corner of the first cell
    int step;     // a cell's width on the table
    int columns;
    int rows;
} Grid;

void viewport_zoom(Viewport *viewport, int change);

// A grid of at most that many cells, or fewer where the table ends.
Grid viewport_grid(Viewport viewport, Box table, int columns, int rows);

// It may lie outside the grid.
Spot grid_spot(Grid grid, Point place);
Point grid_middle(Grid grid, Spot spot);
bool grid_holds(Grid grid, Spot spot);
