// The map, drawn in letters.
#pragma once

#include "clients/terminal/play/legend.h"
#include "clients/terminal/play/ui.h"

// The scale of inches takes a row above the grid and some columns to its left.
enum { SCALE_COLUMNS = 4, SCALE_ROWS = 1 };

typedef struct {
    Symbol symbol; // its letter is 0 on open ground
    bool taken;    // by a piece or a label, which nothing may cover
    bool picked;   // the player may pick this piece now
} Cell;

typedef struct {
    const json_t *view;
    Grid grid;
    bool ascii;
    Cell *cells;
} Canvas;

// In at most that many cells, scale included.
Canvas canvas_draw(const PlayUi *ui, int columns, int rows, bool ascii);
void canvas_free(Canvas *canvas);

// The scale's cells have negative columns and rows. NULL beyond the canvas.
Cell *canvas_cell(const Canvas *canvas, Spot spot);

void canvas_print(json_t *lines, const Canvas *canvas);

// The handles of the pieces that the player may pick now, borrowed.
const json_t *canvas_pickable(const PlayUi *ui);
