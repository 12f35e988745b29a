// News on its way: how it is posted, and the one place where it crosses into a commander's belief.
#pragma once

#include "server/rules/campaign/secret/events.h"

// Takes over the holds on its text and letter. The result lasts until the next is posted or removed.
Dispatch *dispatch_post(Campaign *campaign, Dispatch dispatch);
Dispatch *dispatch_report(Campaign *campaign, Seat to, Topic topic, const char *text);

// Posts a sighting or a look, in place of today's earlier news of the same that would arrive on the same day.
void dispatch_news(Campaign *campaign, Dispatch news);

// Tells its commander what a force has done today, in place of any such line that is still to be published.
void dispatch_day(Campaign *campaign, Seat seat, int force_number);

// NULL if there is none of that number.
Dispatch *dispatch_numbered(const Campaign *campaign, int number);
void dispatch_remove(Campaign *campaign, Dispatch *dispatch);
void dispatch_free(const Dispatch *dispatch);
void dispatch_reword(Dispatch *dispatch, const char *text);

// In the order in which they will be delivered.
void dispatches_sort(Campaign *campaign);

// Whether it is in its addressee's hands, or known to be lost, by that hour.
bool dispatch_is_due(const Dispatch *dispatch, int hour);

// Hands over all that is due, in the report for the last published day. `timed` gives each line its hour.
void dispatches_deliver(const CampaignStep *step, bool timed);

// Brings each commander's own troops and contacts up to date, as far as the stage allows.
void dispatches_disclose(Campaign *campaign);
