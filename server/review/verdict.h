// Whether a seat had a better command than the one that it gave. It is handed that seat's outlook alone, so
// neither the dice that followed nor the enemy's secrets can colour the answer.
#pragma once

#include "server/computer/search.h"

// The `better` of a decision in record.schema.json, or NULL if no command is clearly better. It costs at most
// about 140 playouts, and the same seed gives the same answer.
json_t *verdict_better(Search *search, const Ruleset *ruleset, Outlook outlook, const AnyCommand *given,
                       uint64_t seed);
