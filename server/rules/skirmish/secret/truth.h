// The table with every counter seen through, for the replay of a finished game.
#pragma once

#include "server/rules/ruleset.h"

json_t *skirmish_project_truth(const Truth *truth);
