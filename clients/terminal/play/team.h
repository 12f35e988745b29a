// Describes the teams of a game that has several players on a side. In any other game these add nothing.
#pragma once

#include "clients/terminal/play/ui.h"

// The roles of his side's seats, his own among them.
const json_t *team_seats(const json_t *view);
bool team_has_mates(const json_t *view);

// The first of his courtesies with that verb, and unless it is NULL that heir. NULL if there is none.
const json_t *team_courtesy(const json_t *view, const char *verb, const char *heir);

// A line to a side: its players, which of them are waited for, and their clocks.
void team_list_sides(json_t *lines, const PlayUi *ui);

// Each player's units or men, as far as the viewer is told.
void team_list_commands(json_t *lines, const json_t *view);

// Who wants to resign.
void team_list_notices(json_t *lines, const json_t *view);

// Points him to the team's page while the game is new.
void team_list_hint(json_t *lines, const json_t *view);
