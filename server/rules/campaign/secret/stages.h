// The course of a turn: orders, the umpire's review, publishing, and the end.
#pragma once

#include "server/rules/campaign/known/command.h"
#include "server/rules/campaign/known/tally.h"
#include "server/rules/campaign/secret/state.h"

void stage_start(const CampaignStep *step);

// Carries out a commander's command that has been checked, and all that follows from it.
void command_apply(const CampaignStep *step, Seat seat, const Command *command);

// Only the command itself.
void command_carry_out(const CampaignStep *step, Seat seat, const Intent *intent);

// After anything that concerns more than one commander: decides contacts, tells commanders what they may
// know, and moves on if everybody is ready.
void stage_settle(const CampaignStep *step);

// Standing orders answer for whoever is late.
void stage_close(const CampaignStep *step);
void stage_reopen(const CampaignStep *step);

// Each first does what is left of the steps before it.
void stage_run(const CampaignStep *step);
void stage_publish(const CampaignStep *step);

// `verdict` is the side that the umpire gives it to, NONE for a draw, or ON_POINTS.
enum { ON_POINTS = -2 };
void stage_end(const CampaignStep *step, int verdict);

// The scores as they stand, and as they would if it ended now, when a place passes to whoever is in it alone.
Tally score_tally(const Campaign *campaign);
Tally score_if_ended(const Campaign *campaign);

// Whether only one side has stands left, in the field or recovering.
bool score_is_last_standing(const Campaign *campaign);

typedef struct {
    int winner; // a side, or NONE
    enum { BY_POINTS, BY_LAST_STANDING, BY_VERDICT } how;
    Tally tally;
} Outcome;

Outcome score_outcome(const Campaign *campaign, int verdict);
