// The set-up, step by step. Each step can be left to Kohu.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

void setup_start(Play *play);

// Goes on through finished steps, and those that Kohu has been left to do, until a player is needed.
void setup_continue(Play *play);

// Whether something may go at a point. `what` is the caller's.
typedef bool Fits(const Board *board, Point at, const void *what);

// A random point of `area` that fits, from the dice. False if there is none.
bool setup_scatter(Play *play, Stream stream, Box area, Fits *fits, const void *what, Point *found);

// The first point of a quarter-inch grid that fits.
bool setup_find_room(const Board *board, Box area, Fits *fits, const void *what, Point *found);

// Shows where a piece would stand.
void setup_preview_base(Known known, const Deed *deed, json_t *answer);

// A camp, less the rim where a base would hang over its edge.
Box setup_camp_floor(const Board *board, Seat seat);

// layout.c
int layout_features_left(const Board *board, FeatureKind kind);
void layout_auto_terrain(Play *play, Seat seat);
void layout_auto_camp(Play *play, Seat seat);
void layout_auto_tracks(Play *play, Seat seat);
void layout_auto_horses(Play *play, Seat seat);

// muster.c
void muster_auto_guards(Play *play, Seat seat);
void muster_auto_numbers(Play *play, Seat seat);
void muster_shuffle(Play *play);

// counters.c
int counters_in_game(const Board *board);
void counters_place_fixed(Board *board);
void counters_make_room(Play *play);
void counters_auto_place(Play *play, Seat seat);
