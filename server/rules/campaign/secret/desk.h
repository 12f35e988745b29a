// The umpire's view and acts. An act is checked by carrying it out on a copy of the campaign, so it may stop
// half done.
#pragma once

#include "server/rules/campaign/files/read.h"
#include "server/rules/campaign/secret/events.h"

typedef struct {
    const char *name;
    When when;
    Sentence (*perform)(const CampaignStep *step,
                        Field act); // says what he did; faults go to the field's refusal
} CampaignAct;

// Each table ends with a NULL name.
extern const CampaignAct FORCE_ACTS[];
extern const CampaignAct NEWS_ACTS[];
extern const CampaignAct BATTLE_ACTS[];

extern const Desk CAMPAIGN_DESK;

// The force that the act's `piece` names, and its commander; or NULL with a refusal.
Force *desk_read_force(const Campaign *campaign, Field act, Seat *seat);

// The hour of the dusk that will be published next.
int desk_next_dusk(const Campaign *campaign);

// Adds the acts that need no force to a list, or those for one to the parent's `options`.
void desk_offer(View *acts, const Campaign *campaign);
void desk_offer_force(json_t *parent, const Campaign *campaign, Seat seat, const Force *force);

// The campaign with nothing hidden, for the replay once it is over; and that with his goals, acts and prompt.
void desk_view_truth(const Campaign *campaign, View *view);
void desk_view_all(const Campaign *campaign, View *view);

// An engagement's battle with both sides' units, or NULL if it had none. One that is `over` waits no longer.
json_t *show_whole_battle(const Theatre *theatre, const Engagement *engagement, bool over);

// How the umpire knows a contingent: ROLE.f1.u1.
Phrase contingent_handle(const Theatre *theatre, const Contingent *contingent);
