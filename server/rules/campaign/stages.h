// The course of a turn: orders, the umpire's review, publishing, and the end.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/campaign/tally.h"

void stage_start(const Session *session);

// After every command and act: decides contacts, tells commanders what they may know, and moves on if
// everybody is ready.
void stage_settle(const Session *session);

bool stage_all_are_ready(const Noticeboard *board);

// Standing orders answer for whoever is late.
void stage_close(const Session *session);
void stage_reopen(const Session *session);

// Each first does what is left of the steps before it.
void stage_run(const Session *session);
void stage_publish(const Session *session);

// `verdict` is the side that the umpire gives it to, NONE for a draw, or ON_POINTS.
enum { ON_POINTS = -2 };
void stage_end(const Session *session, int verdict);

// The umpire's: the scores if it ended now, when a place would pass to whoever stands in it alone.
void score_show_goals(json_t *view, const Campaign *campaign);
int score_of(const Campaign *campaign, int side);

// Whether only one side has stands left, in the field or recovering.
bool score_is_last_standing(const Campaign *campaign);
json_t *score_outcome(const Campaign *campaign, int verdict);

// Adds the truth and each commander's belief, as they are now, to the history.
void history_record(Campaign *campaign);
