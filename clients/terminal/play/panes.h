// Lays the UI out on the screen.
#pragma once

#include "clients/terminal/play/editor.h"
#include "clients/terminal/play/ui.h"

typedef struct {
    PlayUi *ui;
    Editor *editor;
    Refusal fault; // of the last line, until the next key
    bool on_map;   // the keys move the map's cursor
    bool picked;   // the order that is held was picked where the cursor still is
    bool waiting;  // for the server's reply
    int scrolled;  // rows down the page or the question
    int log_back;  // rows back through the log

    // As last drawn.
    Grid grid;       // it has no rows if there was no room for the map
    int scroll_room; // how far the page or the question can be scrolled
    int stride;      // how far one key scrolls
} Screen;

void panes_draw(Screen *screen);

// The handle of the piece under the map's cursor, or NULL.
const char *panes_piece_at_cursor(const Screen *screen);
