// Smoke screens (docs/rules/support.md).
#pragma once

#include "server/rules/tupara/known/verb.h"

// The line that a planned `smoke` would cover.
Segment smoke_line(Viewpoint view, const Plan *plan);

bool army_has_smoke(const Army *army);
