// The ground as a human umpire has changed it (docs/organisers/umpire.md#the-ground). There is one map, and a
// change counts once it is on it. Any counter finds ground as a man does, so that says nothing of what it
// hides.
#pragma once

#include "server/rules/skirmish/secret/secrets.h"

// `play` is told of what is found, and may be NULL.
Altering altered_ground_of(const Skirmish *skirmish, const Play *play);

// The terrain on that map, or NULL if it is as it began.
const Terrain *altered_ground_terrain(const Skirmish *skirmish, int map);

// Puts on the table whatever a man or a counter now notices.
void altered_ground_look(Play *play);

// The same for the first change that a move along the line would come to. If there is one, it returns true,
// and the move must be worked out again.
bool altered_ground_meet(Play *play, Segment line);

void altered_ground_archive(Archive *archive, Skirmish *skirmish);
