// Queued moves (3.9): planned in secret, one after another, and then made with one command.
#pragma once

#include "server/rules/tupara/known/verb.h"

bool queue_plan(Viewpoint view, const QueuedMove *move, Plan *plan, Refusal *refusal);
void queue_strike_out(Army *army, int place);

// Drops the queued moves that can no longer be made.
void queue_trim(const Board *board, Army *army, Seat seat);

// Adds their paths to the view, and the options that make or undo them to the prompt.
void queue_mark(Viewpoint view, json_t *out);
void queue_prompt(Viewpoint view, json_t *prompt);
