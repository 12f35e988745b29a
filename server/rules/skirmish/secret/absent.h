// The safe choices that are made for a player whose clock has run out.
#pragma once

#include "server/rules/skirmish/secret/play.h"

// Answers what is asked now, and anything more that the same turn asks of the same player.
void absent_players_choose(Play *play);
