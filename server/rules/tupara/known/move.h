// A plain move, for the queue to plan as well as the `move` command.
#pragma once

#include "server/rules/tupara/known/verb.h"

bool move_plan(Viewpoint view, Called called, Point to, Plan *plan, Refusal *refusal);
