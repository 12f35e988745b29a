// The answers to a viewer's queries, from what he knows.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

// The options for a piece, and marks for its reach.
void offers_list(json_t *answer, Known known, Piece piece);

// Whether a piece in play has any.
bool offers_any(Known known, Piece piece);

// What a legal deed would do, and its odds.
void preview_deed(json_t *answer, Known known, const Deed *deed);

// Adds an `ending` to a finished preview, if the deed could decide the game.
void stakes_foretell(json_t *answer, Known known, const Deed *deed);
