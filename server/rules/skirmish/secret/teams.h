// Dealing a side's men among its players, and handing them over.
#pragma once

#include "server/rules/teams.h"

extern const Teams SKIRMISH_TEAMS;
