// Several commanders a side (section 17).
#pragma once

#include "server/rules/teams.h"

extern const Teams TUPARA_TEAMS;
