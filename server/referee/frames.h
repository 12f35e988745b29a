// Works out each viewer's frame for a step: what he was told, and how his view has changed.
#pragma once

#include "server/referee/draft.h"

void frames_write(const Draft *draft, Step *step);

// Whether the spectators, and so everybody, can tell that the rules have done something.
bool frames_are_public(const Draft *draft);
