// Seeing through bush and fog. Spotting, shooting, aiming and the player's sight tool all come here.
#pragma once

#include "server/rules/skirmish/secret/play.h"

typedef struct {
    Segment line;
    int hillock; // the feature that blocks it, or NOBODY
    Tally obscurity;
} Fog;

Fog fog_between(const Board *board, Point observer, Point target);
Fog fog_to_target(const Board *board, const Deed *deed);
double fog_chance(const Board *board, const Fog *fog);

// Refuses a line along which no roll could succeed.
bool fog_check(const Board *board, const Fog *fog, Refusal *refusal);

// Rolls for sight. There are no dice when nothing obscures the line.
bool fog_roll(Play *play, const Fog *fog, Throw *throw);
void fog_show_roll(json_t *event, const Board *board, const Fog *fog, const Throw *throw);

// Draws the line in an answer and gives its odds.
void fog_show(json_t *answer, const Board *board, const Fog *fog);

// What the roll needs, or what is in the way.
Phrase fog_describe(const Board *board, const Fog *fog);
