// The table with both armies on it, for the replay of a finished game.
#pragma once

#include "server/rules/ruleset.h"

json_t *battle_project_truth(const Truth *truth);
