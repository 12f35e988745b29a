// From "both sides fight" to "the losses are taken". The rest of the campaign calls only these.
#pragma once

#include "server/rules/campaign/secret/state.h"

extern const Front CAMPAIGN_FRONT;

// The engagement has become CONTACT_FIGHTING. Its forces stay where they are, through any number of turns,
// until it has a result.
void fight_begin(const CampaignStep *step, Engagement *engagement);

// Whether it is for a club night, however long that takes. Only an umpire could end one that never comes.
bool fight_waits_for_its_night(const Campaign *campaign, const BattleRecord *battle);

// Whether it is a battle that has no result yet.
bool fight_is_pending(const Engagement *engagement);

// Whether it is played here, by people or by the computer.
bool fight_is_a_game(const BattleRecord *battle);

// The side of the battle that a commander is on, or NONE if he is not in it.
int fight_side_of(const BattleRecord *battle, Seat commander);

// Gives the side's seats to its commanders (battle_seats.c), and returns how many it needs.
int fight_seat_commanders(const Host *host, Seats seats[TEAM_MAX]);

void fight_by(const Campaign *campaign, BattleRecord *battle, Method method);

// Each day, before the reports are written: stands recover, and a battle that has dragged on goes to the
// computer. The umpire's preview runs it too, so it has no dice.
void fight_at_dusk(Campaign *campaign);

// Nothing else is left of the campaign, so the computer finishes whatever it may.
void fight_hurry(Campaign *campaign);

// The losses are in stands, by contingent. It is called once for a battle. Every stand that leaves a force is
// counted in its unit's `lost` or `recovering`.
void fight_settle(const CampaignStep *step, Engagement *engagement, const BattleResult *result);

// Makes a settled battle's losses what `result` says. Its winner stands. A force that it spares is put back
// at the battlefield, and falls back if its side did.
void fight_correct(Campaign *campaign, Engagement *engagement, const BattleResult *result);

// Brings back the stands that are due.
void fight_recover(Campaign *campaign, const Engagement *engagement);

// Gives each contingent its type and its name. Parts of one unit, and units of one name, are told apart by a
// letter: Rifles and Rifles B.
void fight_name_units(const Campaign *campaign, BattleRecord *battle);

const Unit *fight_unit(const Campaign *campaign, const Contingent *contingent);

// Fills in what both sides know.
void fight_summarise(const Engagement *engagement, BattleNews *news);

// The stands that a side is told its enemy has lost, which leaves out snipers. NONE if it could not count
// them.
int fight_enemy_losses(const Theatre *theatre, const Engagement *engagement, int side);
