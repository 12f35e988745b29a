// Plays on the whole terminal.
#pragma once

#include "clients/terminal/play/ui.h"

// Whether standard input and output are a terminal that can be drawn on.
bool screen_is_possible(void);

// Runs until the player leaves or the session fails, and puts the terminal back as it was. Gives the signal
// that ended it, or 0.
int screen_run(PlayUi *ui);
