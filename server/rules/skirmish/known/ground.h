// The lie of the land: features and camps.
#pragma once

#include "server/rules/skirmish/known/board.h"

Disc landmark_disc(const Board *board, Landmark landmark);

// The features are the scenario's if it fixes the terrain, and otherwise those that the players have placed.
int landmark_count(const Board *board);
FeatureKind landmark_kind(const Board *board, int landmark);
const Ground *landmark_ground(const Board *board, int landmark);

// Gives terrain or a mark the feature's shape.
void landmark_draw(const Board *board, int landmark, json_t *shape);

// The feature that holds the point, or NOBODY. Where a scenario's overlap, the later lies on top.
int landmark_at(const Board *board, Point at);
bool ground_gives_cover(const Board *board, Point at);

Box corner_box(const Board *board, int corner);

// The ground that is kept clear for camps: the scenario's two, or else the four corners.
int camp_site_count(const Board *board);
Box camp_site(const Board *board, int site);

Box camp_box(const Board *board, int side);
bool camps_are_pitched(const Board *board);
