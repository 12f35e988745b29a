#include "clients/terminal/play/viewport.h"

enum { TALLNESS = 2, SMALLEST_STEP = INCH / 12 };

void viewport_zoom(Viewport *viewport, int change) {
    viewport->zoom = int_clamp(viewport->zoom + change, 0, ZOOM_MAX);
}

static int floor_quotient(int a, int b) {
    return a / b - (a % b < 0);
}

// Cells keep their places on the table as the map pans, so that the terrain does not shimmer.
static int first_cell(int cursor, int size, int shown, int all) {
    return int_clamp(cursor / size - shown / 2, 0, all - shown) * size;
}

Grid viewport_grid(Viewport viewport, Box table, int columns, int rows) {
    columns = int_max(columns, 1);
    rows = int_max(rows, 1);
    int step = int_max(table.high.x / columns, table.high.y / (TALLNESS * rows)) + 1;
    for (int i = 0; i < viewport.zoom; i++) {
        step = int_max(step * 2 / 3, int_min(step, SMALLEST_STEP));
    }
    int all_columns = table.high.x / step + 1;
    int all_rows = table.high.y / (TALLNESS * step) + 1;
    Grid grid = {.step = step, .columns = int_min(columns, all_columns), .rows = int_min(rows, all_rows)};
    grid.corner = (Point){first_cell(viewport.cursor.x, step, grid.columns, all_columns),
                          first_cell(viewport.cursor.y, TALLNESS * step, grid.rows, all_rows)};
    return grid;
}

Spot grid_spot(Grid grid, Point place) {
    return (Spot){floor_quotient(place.x - grid.corner.x, grid.step),
                  floor_quotient(place.y - grid.corner.y, TALLNESS * grid.step)};
}

Point grid_middle(Grid grid, Spot spot) {
    return (Point){grid.corner.x + spot.column * grid.step + grid.step / 2,
                   grid.corner.y + spot.row * TALLNESS * grid.step + grid.step};
}

bool grid_holds(Grid grid, Spot spot) {
    return spot.column >= 0 && spot.column < grid.columns && spot.row >= 0 && spot.row < grid.rows;
}
