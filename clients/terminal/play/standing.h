// Describes how the game stands: its status, its players and its clock.
#pragma once

#include "clients/terminal/play/ui.h"

// The status rows and the cards.
void standing_status(json_t *lines, const json_t *view);

// How near each side is to winning, a line to a side.
void standing_goals(json_t *lines, const json_t *view);

// The same with the whole terms, a line to a goal.
void standing_terms(json_t *lines, const json_t *view);

// The final scores under their label, if the result has any.
void standing_scores(json_t *lines, const json_t *view);

// The players, who of them is online, and the clock.
void standing_company(json_t *lines, const PlayUi *ui);

bool standing_is_away(const PlayUi *ui, const char *role);
bool standing_is_awaited(const PlayUi *ui, const char *role);

// The time left, such as "4:05 left", or "" if no clock is running. The role is as for ui_seconds_left.
Phrase standing_clock(const PlayUi *ui, const char *role);
