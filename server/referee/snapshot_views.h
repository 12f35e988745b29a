// A snapshot's views: the rules' part of each, with the referee's around it.
#pragma once

#include "server/referee/snapshot.h"

// Sets its `status`: the rules', unless the game has not started, is held up, or has a verdict.
void snapshot_note_status(Snapshot *snapshot);

// Works out what a loaded snapshot does not save. `stored` is as game_load's views, or NULL.
void snapshot_restore_views(Snapshot *snapshot, const Game *game, json_t *const *stored);

// It borrows from the snapshot and the game.
View *snapshot_view(const Snapshot *snapshot, const Game *game, Seat viewer);

// Frees those that game_view has drawn, or that were stored.
void snapshot_forget_views(Snapshot *snapshot);

// Whether he has a proposal to answer; and whether he has that or a prompt.
bool snapshot_awaits_answer(const Snapshot *snapshot, Seat viewer);
bool snapshot_asks(const Snapshot *snapshot, Seat viewer);
