// The types and qualities of troops: the word for each in a file, and the names that people give it.
#pragma once

#include "common/text.h"
#include "server/scenarios/roster/columns.h"

// Each takes TYPE or QUALITY.

// The word that the text means, or NULL.
const char *troops_word(Column column, const char *text);

// What people call the word. One that is not known is its own name.
const char *troops_name(Column column, const char *word);

// All the names, as "A, B or C".
Phrase troops_choices(Column column);
