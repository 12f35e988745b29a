// Plays through plain lines on standard input and output (docs/players/terminal.md).
#pragma once

#include "clients/terminal/play/ui.h"

// Carried from a game to its rematch. Start from {0}.
typedef struct {
    bool strict; // stop at the first line that fails
    int line_number;
    Refusal first_fault;
} Script;

// Runs until the input ends, the player leaves or the session fails.
void script_run(Script *script, PlayUi *ui);
