// Walls, buildings and impassable ground: what they do to moves, sight, cover and fights
// (docs/rules/tapapa.md). A man is "up against" a line when his centre is within a base's width of it.
#pragma once

#include "server/rules/skirmish/known/board.h"

// What keeps a base from standing there, or NULL.
const Ground *obstacle_at(const Board *board, Point at);

// The wall or building's side that lies between two places, or NULL. One that nobody can reach across comes
// first.
const Feature *obstacle_between(const Board *board, Segment line);

// Whether nobody can get from one end of the line to the other, or strike across it.
bool obstacle_parts(const Board *board, Segment line);

// Whether bases at the two ends are in contact, which a wall between them stretches.
bool obstacle_allows_contact(const Board *board, Segment line);

// The wall that a man on foot climbs by making for the end of the line, or NULL. He must start up against it.
const Ground *obstacle_climbed(const Board *board, Segment intended);

typedef struct {
    int distance; // OUT_OF_REACH if nothing is in the way
    const Ground *ground;
} Encounter;

// The first wall on the way that he does not climb. `goal` is the place that he named.
Encounter obstacle_ahead(const Board *board, Segment way, Point goal, bool riding);

// A building whose wall hides one of the two from the other, or NOBODY.
int obstacle_hiding(const Board *board, const Site *from, const Site *to);

// Whether he is up against a wall that gives cover, and whether one covers him from a shot along the line.
bool cover_is_at_hand(const Board *board, Point at);
bool cover_lies_across(const Board *board, Segment shot);

// The same two, counting the ground that he is in too.
bool cover_is_at(const Board *board, Point at);
bool cover_shields(const Board *board, Segment shot);

// What helps the defender, at the end of the line, against an attack along it. NULL if nothing does.
const Ground *cover_in_a_fight(const Board *board, Segment attack);
