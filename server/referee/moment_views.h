// Draws a moment's whole views, and keeps what the referee needs to know of them.
#pragma once

#include "server/referee/moment.h"

Billing moment_billing(const Moment *moment, const Game *game);

// The ruleset's projection, and who is playing.
json_t *moment_bare_view(const Moment *moment, const Game *game, Seat viewer);

// A copy with the referee's own members.
json_t *moment_dress_view(const Moment *moment, const Game *game, json_t *bare, Seat viewer, Glance glance);

// Notes whether he is asked, and what the spectators are told, from the view or its gist.
void moment_note_gist(Moment *moment, const Game *game, Seat viewer, const json_t *gist);

// The whole view, borrowed from the moment, which draws it if need be.
json_t *moment_view(Moment *moment, const Game *game, Seat viewer);

// Takes the view.
void moment_set_view(Moment *moment, const Game *game, Seat viewer, json_t *view);
void moment_draw_views(Moment *moment, const Game *game);

// Forgets the whole views if routine moves can do without them.
void moment_shed_views(Moment *moment);
