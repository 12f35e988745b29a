// Contact: who has met, what each chooses, and who gives ground.
#pragma once

#include "server/rules/campaign/secret/state.h"

// Moves on to the next spot where enemies stand together and no engagement is open. Start from site NONE.
bool engagement_next_meeting(const Campaign *campaign, Spot *spot);

// Opens one at each, or at one.
void engagements_open(Campaign *campaign);
Engagement *engagement_open(Campaign *campaign, Spot spot);

// Decides those in which everybody has chosen. Returns whether there were any.
bool engagements_decide(const CampaignStep *step);

// Makes each choice that he has not made, by his standing orders.
void engagements_choose_for(Campaign *campaign, Seat seat);

bool engagements_are_settled(const Campaign *campaign);

// NULL if he has no part in it.
const Party *engagement_party(const Engagement *engagement, Seat seat);

// The one that he knows by that number, or NULL.
const Engagement *engagement_known_as(const Campaign *campaign, Seat seat, int contact);

void engagement_choose(Campaign *campaign, const Engagement *engagement, Seat seat, Choice choice);

// The index in `sides` of a commander's side.
int engagement_rank(const Theatre *theatre, const Engagement *engagement, Seat seat);

// What a commander's men make of the enemy in it.
int engagement_estimate(const Campaign *campaign, const Engagement *engagement, Seat seat, bool close);

// Sends back what is left of a party's forces.
void engagement_give_ground(Campaign *campaign, const Engagement *engagement, const Party *party);

// What one of its commanders may know of it.
Contact engagement_as_known(const Campaign *campaign, const Engagement *engagement, const Party *party);

// The one that is holding a force, or NULL.
const Engagement *engagement_holding(const Campaign *campaign, const Force *force);

// Each ends it with nobody giving ground. Only breaking off leaves an ambush hidden.
void engagement_release(Campaign *campaign, Engagement *engagement);
void engagement_break_off(Campaign *campaign, Engagement *engagement);

// Whether the other side's scouts saw through that force's ambush.
bool engagement_found(const Campaign *campaign, const Engagement *engagement, Seat owner, const Force *force);

// Whether a battle's result sends a side back. `rank` and `loser` index `sides`. With NONE for the loser,
// whoever was not there first falls back.
bool engagement_drives_off(const Engagement *engagement, int rank, int loser);

// Ends a battle, once its losses are taken. What is left of the beaten side falls back and is told where to.
void engagement_settle(const CampaignStep *step, Engagement *engagement, int loser);

// Sends a force back from its spot, to a place with no enemy in it, and tells its commander.
void retreat_force(Campaign *campaign, Seat seat, Force *force);

// Whether it has a way out that no enemy bars.
bool retreat_is_open(const Campaign *campaign, Seat seat, const Force *force);
