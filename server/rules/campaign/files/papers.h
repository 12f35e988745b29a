// What a campaign says, and the papers that it keeps as they were first written, in the view's form: reports,
// letters, the timeline and the ending.
#pragma once

#include "server/rules/campaign/known/wording.h"
#include "server/rules/campaign/secret/events.h"
#include "server/rules/campaign/secret/stages.h"

Sentence say_intent(Standpoint view, const Intent *intent);
Sentence say_battle_event(const Theatre *theatre, const CampaignEvent *event);
Sentence say_report(const Theatre *theatre, const Report *report);
Topic report_topic(ReportKind kind);

// The caller owns it.
json_t *show_letter(const Theatre *theatre, const Dispatch *dispatch);

// Opens his report for the last day that was published, if he has none.
void papers_open_report(Belief *belief, const Noticeboard *board);

// Adds a line to that for a dispatch, with its hour if it is `timed`. The line is borrowed.
const json_t *papers_add_line(Belief *belief, const Noticeboard *board, const Dispatch *dispatch, bool timed);

// Each gives the letter his next number.
void papers_add_letter(Belief *belief, const Theatre *theatre, const Dispatch *dispatch);
void papers_add_unsent(Belief *belief, const Theatre *theatre, const Dispatch *dispatch);

void papers_tear_up(Belief *belief, int letter);
void papers_mark_sent(Belief *belief);

// A saved belief has its unsent letters only among the rest.
void papers_find_unsent(Belief *belief, const Theatre *theatre);

void papers_add_lost_letter(Campaign *campaign, const Dispatch *dispatch);

// Adds the truth and each commander's belief, as they are now, to the timeline.
void papers_add_day(Campaign *campaign);

// Gives the board its `ending`.
void papers_publish_ending(Campaign *campaign, const Outcome *outcome);
