// What one observer of a double-blind Tupara game has in view, from section 16 and 18 of
// docs/rules/tupara.md. It reads the real table, and traces sight with the judge's own tape.
#pragma once

#include "tests/properties/tupara/judge.h"

// A seat or the spectators, at one state of the game.
typedef struct {
    const Battle *battle;
    Seat seat;
    Seat side; // or SPECTATORS
} Watcher;

// The places from which he spots.
typedef struct {
    const Board *board;
    Point places[STANDS_MAX];
    int count;
} Eyes;

Watcher watcher_of(const Battle *battle, Seat seat);

Seat commander_of(const Battle *battle, StandId id);

// Whether the two share one map.
bool watcher_shares_with(Watcher watcher, Seat seat);

// Whether the stand spots for him, so that he knows all about it.
bool watcher_owns(Watcher watcher, StandId id);

// Those of his pieces that are on the table.
void watcher_eyes(Watcher watcher, Eyes *eyes);
bool eyes_see(const Eyes *eyes, Point at);

// 16.10: the first stretch in his sight of the move that he is asked to react to. False if there is none.
bool watcher_is_shown_pause(Watcher watcher, Segment *stretch);

// The stand that is paused in its move. Its index is NONE if there is no pause.
StandId paused_mover(const Battle *battle);

// 16.1 and 18.1, for a stand that is not his own.
bool watcher_has_in_view(Watcher watcher, const Eyes *eyes, StandId id);

// 16.5: whether the works are on his map as found. That is memory, so it is read from his handles.
bool watcher_knows_works(Watcher watcher, Seat side, int works);

// 16.10: the commanders for whom the present pause may be waiting.
Seats pause_may_ask(const Battle *battle);

// 16.4: a move is looked at from each of its points, which are numbered from 0.
int path_point_count(const Table *rules, Segment path);
Point path_point_at(const Table *rules, Segment path, int point);

// An unbroken run of points in sight.
typedef struct {
    Segment seen;
    int next; // the point after it
} Stretch;

// The first from `first` on. False if there is none.
bool eyes_next_stretch(const Eyes *eyes, Segment path, int first, Stretch *stretch);
