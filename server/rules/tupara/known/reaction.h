// Reactive fire (section 6) at the move on the board. All of it works from the firing side's own knowledge.
#pragma once

#include "server/rules/tupara/known/course.h"
#include "server/rules/tupara/known/volley.h"

// 6.2: whether the game waits for the mover's enemy. It reads only the board, so a pause tells the mover
// nothing.
bool reaction_is_asked_for(const Board *board);

// How many seconds that pause lasts, whatever the mover's enemy does; 0 if it lasts until he has chosen.
int reaction_pause_length(const Board *board);

// The mover's course, as far as it will get before it walks into something of this side's.
Course reaction_course(Viewpoint view);

bool reaction_is_open_to(Viewpoint view, int stand, Refusal *refusal);

// Makes that pace the best opening, if the stand has a shot there that beats it, ambush die and all.
void reaction_try_pace(const Course *course, const Stand *stand, Firer *firer, int pace, Opening *best);

// 6.4: what the side's standing orders make of the move.
Reaction reaction_by_orders(Viewpoint view);

Volley reaction_volley(Viewpoint view, const Reaction *reaction);

// 6.3: where a hit halts the mover.
Point reaction_halt(Viewpoint view, const Reaction *reaction);

// Sets the flags of the stands that have a shot at the move.
void reaction_firers(Viewpoint view, bool firers[STANDS_MAX]);

// Adds the input of an option that fires at a point of the path.
void reaction_ask_for_point(Segment path, json_t *option);

// "Hold fire"
const char *order_title(OrderKind kind);
