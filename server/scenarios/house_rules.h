// Lays the `rules` of a period or a scenario over a rules table (docs/organisers/periods.md).
#pragma once

#include "common/field.h"

// Members are merged, and a null takes one away. In a table of rows, a row with `like` starts as a copy of
// the row that it names, as these overrides leave that one.
void house_rules_apply(json_t *rules, Field overrides);

// Improves on what the ruleset found in the result. A fault that rows have copied is told once, and a row
// that is new to the `earlier` rules is pointed out if it looks like a slip for one that they have.
void house_rules_explain(const json_t *earlier, Field overrides);

// The overrides were copied into the rules, where the ruleset may have corrected a keyword. This copies it
// back.
void house_rules_adopt_spelling(json_t *overrides, json_t *rules);

// For each table of rows, the list of its words.
json_t *house_rules_row_order(const json_t *rules);
