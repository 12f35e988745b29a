// The initiative (section 2), the clock and victory (section 14).
#pragma once

#include "server/rules/tupara/secret/battle.h"

// Ends deployment and gives the first initiative.
void initiative_open(const Umpire *umpire);

// `why` completes "The initiative passes to SIDE: ...", for everybody.
void initiative_lose(const Umpire *umpire, const char *why);

// For an action that nobody else saw: only the loser is told why, and to the rest it reads like a pass.
void initiative_lose_unseen(const Umpire *umpire, const char *why);

// After every command: brings the board up to date, and sees whether a side is beaten.
void initiative_tidy_up(const Umpire *umpire);

// Each ends the game if its terms are met, and says whether the game is over.
bool victory_by_losses(const Umpire *umpire);
bool victory_by_ground(const Umpire *umpire);
bool victory_by_time(const Umpire *umpire);

// One sentence on how the game ended.
Phrase victory_text(const Board *board);
