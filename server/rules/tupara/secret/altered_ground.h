// The ground as a human umpire has changed it (docs/organisers/umpire.md#the-ground). On the table there is
// one map, and a change counts once it is on it. In a double-blind game it counts at once, and each observer
// has a map.
#pragma once

#include "server/rules/tupara/secret/battle.h"

// `play` is told of what is found, and may be NULL.
Altering altering_of(const Battle *battle, const Play *play);

// The ground as that map has it.
const Ground *altered_ground(const Battle *battle, int map);

// Gives a board of a double-blind game its map, and the breaches that are on it.
void altered_ground_fill(const Battle *battle, int map, Board *board);

// Gives the real table and each observer the map that they now have. The one before must still be held.
void altered_ground_lay(Battle *battle);

// Lets the stands look, and shows whatever has lost its cover. `moved` is a move that has just ended, or
// NULL.
void altered_ground_settle(const Play *play, const Manoeuvre *moved);

// How far that stand goes before it comes to ground that its map has wrong, or OUT_OF_REACH.
int altered_ground_met(const Play *play, Seat side, int stand, Segment path);

// Gives the heir what the leaver has found.
void altered_ground_hand_over(const Play *play, Seat leaver, Seat heir);

void battle_archive_ground(Archive *archive, Battle *battle);
