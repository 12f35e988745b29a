// How the game is won, and when men lose their nerve.
#pragma once

#include "server/rules/skirmish/known/pieces.h"
#include "server/rules/skirmish/known/tally.h"

#define SCORE_LABEL "Casualties caused"

typedef enum { CAMP_NOT_ENTERED, CAMP_DISPUTED, CAMP_HELD } Possession;

// Whether a side would win by the camp if the Joker came now. Counters play no part, so it is no secret.
bool victory_holds_camp(const Board *board, int side);
Possession victory_possession(const Board *board, int side);

// Whether an enemy in that state scores for the side.
bool victory_counts(const Board *board, const Body *enemy, int side);

// Of the men whom everybody has seen.
int victory_score(const Board *board, int side);
bool victory_is_wiped_out(const Board *board, int side);

// Once the game is over.
Phrase victory_verdict(const Board *board);

Tally nerve_dice(const Board *board, int man);

// Men known to be dead, seriously wounded or broken.
int nerve_known_losses(const Board *board, int side);

// Whether the side's one test for its losses is due.
bool nerve_is_shaken(const Board *board, int side);
