// How the game is won.
#pragma once

#include "server/rules/skirmish/secret/play.h"

#define SCORE_LABEL "Casualties caused"

typedef enum { CAMP_NOT_ENTERED, CAMP_DISPUTED, CAMP_HELD } Possession;

// Each ends the game and returns true if its terms are met.
bool victory_at_joker(Play *play);
bool victory_by_wiping_out(Play *play);

// Whether a side would win by the camp if the Joker came now. Counters play no part, so it is no secret.
bool victory_holds_camp(const Board *board, Seat side);
Possession victory_possession(const Board *board, Seat side);

// Whether an enemy in that state scores for the side.
bool victory_counts(const Board *board, const Body *enemy, Seat side);

// Of the men whom everybody has seen.
int victory_score(const Board *board, Seat side);

bool victory_is_wiped_out(const Board *board, Seat side);

// Fills in the view's Outcome, once the game is over.
void victory_show(json_t *outcome, const Board *board);
