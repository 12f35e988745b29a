// The commands that are the client's own rather than the game's: look, say, zoom and the rest.
#pragma once

#include "clients/terminal/play/ui.h"

// Whether the line starts with one's name.
bool aids_include(const PlayUi *ui, const char *line);

// Runs a line that does.
bool aids_run(PlayUi *ui, const char *line, Refusal *refusal);

// Who would hear the line, if it says something or points at the map in a game of teams. Otherwise "".
Phrase aids_audience(const PlayUi *ui, const char *line);

// Adds a line of help for each.
void aids_list(json_t *lines);
