// Reactive fire (section 6) at the move on the board. All of it works from the firing side's own knowledge.
#pragma once

#include "server/rules/tupara/known/course.h"
#include "server/rules/tupara/known/volley.h"

// 6.2 and 16.10: lists the numbers of the enemies in view for whose sake the game waits, and counts them. It
// reads only the mover's board, so a pause tells him nothing. `enough` ends the list early.
int reaction_causes(const Board *board, int enough, int numbers[STANDS_MAX]);

// How many seconds that pause lasts, whatever the mover's enemy does; 0 if it lasts until he has chosen.
int reaction_pause_length(const Board *board);

// The mover's course, as far as it will get before it walks into something of this side's.
Course reaction_course(Viewpoint view);

bool reaction_is_open_to(Viewpoint view, int stand, Refusal *refusal);

// Makes that pace the best opening, if the stand has a shot there that beats it, ambush die and all.
void reaction_try_pace(const Course *course, const Stand *stand, Firer *firer, int pace, Opening *best);

// The pace nearest the point, and within a base width of it, at which the stand has a shot. NONE if none.
int reaction_pace_near(Viewpoint view, int stand, Point near);

// 6.4: what the standing orders of those commands, with a bit for each, make of the move.
Reaction reaction_by_orders(Viewpoint view, unsigned commands);

// The earlier fire, or else the heavier.
Reaction reaction_first_of(const Army *army, Reaction a, Reaction b);

Volley reaction_volley(Viewpoint view, const Reaction *reaction);

// 6.3: where a hit halts the mover.
Point reaction_halt(Viewpoint view, const Reaction *reaction);

// Sets the flags of the stands that have a shot at the move.
void reaction_firers(Viewpoint view, bool firers[STANDS_MAX]);

// Adds the input of an option that fires at a point of the path.
void reaction_ask_for_point(Segment path, json_t *option);

// "Hold fire"
const char *order_title(OrderKind kind);
