// Fills a view, from one chart and the board.
#pragma once

#include "server/rules/open/known/verb.h"

void open_view(Outlook outlook, View *view);

// The parts of that which the umpire's view has too.
void open_view_ground(const Layout *layout, const WallSet *open, View *view);
void open_view_board(const Board *board, Conditions conditions, View *view);

// For a way's `view`. The prompt has the seat's pieces on the table, and the options that need none.
View *open_view_prompt(Viewpoint seen, View *view, const char *step, const char *text);
void open_view_waiting(const Board *board, View *view, Seats awaited, const char *to_do);

// Draws one contact under that key: in `pieces` if it is on the table, and otherwise in `panels`.
json_t *open_draw_piece(const Layout *layout, const Contact *contact, const char *key, json_t *pieces);
json_t *open_draw_panel(const Layout *layout, const Contact *contact, const char *key, json_t *panels);

json_t *open_draw_feature(const Layout *layout, const Feature *feature);
