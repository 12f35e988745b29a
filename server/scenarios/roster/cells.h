// What each cell of a unit's row means.
#pragma once

#include "server/scenarios/roster/columns.h"
#include "server/scenarios/roster/header.h"

// Whether the row has a type of troops and a number of stands, as no title has.
bool cells_hold_unit(const Header *header, int row);

// The unit in one row of the sheet, which is incomplete after a refusal. A ditto mark copies from `above`,
// which is NULL for the first.
json_t *cells_read_unit(const Header *header, int row, const json_t *above, Refusal *refusal);
