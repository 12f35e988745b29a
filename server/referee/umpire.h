// The human umpire, as the rest of the referee sees him. What is common to all rulesets is in umpire/, and
// the rest is the ruleset's Desk.
#pragma once

#include "server/referee/draft.h"

Step *umpire_command(const Game *game, const json_t *command, Refusal *refusal);
json_t *umpire_answer(const Game *game, const json_t *query, Refusal *refusal);

// Completes his log once everybody else has been told, and names the step if he may rewind to it.
void umpire_witness(Draft *draft, Step *step);

// Adds `umpire` to anybody's view and the referee's `acts` to his, and shows a pause.
void umpire_show(View *view, const Game *game, const Snapshot *snapshot, Seat viewer);

// Whether he has paused the game, or a player has by asking for a ruling.
bool umpire_holds_play(const Snapshot *snapshot);

// A player's `ask_ruling` and `withdraw_ruling`.
bool ruling_is_named(const json_t *command);
Step *ruling_command(const Game *game, Seat seat, const json_t *command, Refusal *refusal);

// A battle's player's `tell_umpire`. The reader gives its text, or NULL with a refusal.
bool note_is_named(const json_t *command);
const char *note_read(const Game *game, Seat seat, Field command);
Step *note_command(const Game *game, Seat seat, const json_t *command, Refusal *refusal);
void note_offer(json_t *umpire);
