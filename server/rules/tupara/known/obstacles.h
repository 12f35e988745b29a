// Minefields and wire (docs/rules/support.md). They are works with no berths, and hinder only the enemy.
#pragma once

#include "server/rules/tupara/known/army.h"

// Where a base's centre is when the base is over the obstacle.
Shape obstacle_zone(const Table *rules, const Works *obstacle);

// Whether a base there is over it or touching it.
bool obstacle_is_at_hand(const Table *rules, const Works *obstacle, Point at);

// How far a path that starts clear of it gets: just into a minefield, and just short of wire. OUT_OF_REACH if
// they do not meet.
int obstacle_halt(const Table *rules, const Works *obstacle, Segment path);

// For a path that meets it: the last place that is clear of it, and the first that is clear again, which may
// be past the path's end.
int obstacle_near_side(const Table *rules, const Works *obstacle, Segment path);
int obstacle_far_side(const Table *rules, const Works *obstacle, Segment path);

// One of that type, known on the board, that the side's stand would go into along the path; or NULL.
const Works *obstacle_across(const Board *board, Seat side, Segment path, WorksType type);

// That a minefield throws at a stand that enters it.
int mines_dice(const Table *rules, Troop troop);

// That they suppress or kill it.
double mines_stopping_chance(const Table *rules, Troop troop);

// What an engineer would clear: an enemy's obstacle, or else a line that can be breached.
typedef struct {
    const Works *obstacle; // or NULL
    int feature;           // or NONE
} Clearance;

// clear.c: the nearest that a stand of the side is touching there, by the board.
Clearance clearance_at(const Board *board, Seat side, Point at);

// "the minefield", or the line's name.
Phrase clearance_title(const Board *board, Clearance clearance);
