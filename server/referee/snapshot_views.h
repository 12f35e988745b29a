// Draws a moment's whole views, and keeps what the referee needs to know of them.
#pragma once

#include "server/referee/snapshot.h"

Billing snapshot_billing(const Snapshot *snapshot, const Game *game);

// The ruleset's projection, and who is playing.
json_t *snapshot_bare_view(const Snapshot *snapshot, const Game *game, Seat viewer);

// A copy with the referee's own members.
json_t *snapshot_dress_view(const Snapshot *snapshot, const Game *game, json_t *bare, Seat viewer,
                            Glance glance);

// Notes whether he is asked, and what the spectators are told, from the view or its gist.
void snapshot_note_gist(Snapshot *snapshot, const Game *game, Seat viewer, const json_t *gist);

// The whole view, borrowed from the moment, which draws it if need be.
json_t *snapshot_view(Snapshot *snapshot, const Game *game, Seat viewer);

// Takes the view.
void snapshot_set_view(Snapshot *snapshot, const Game *game, Seat viewer, json_t *view);
void snapshot_draw_views(Snapshot *snapshot, const Game *game);

// Forgets the whole views if routine moves can do without them.
void snapshot_shed_views(Snapshot *snapshot);
