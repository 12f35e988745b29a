// From "both sides fight" to "the losses are taken". The rest of the campaign calls only these.
#pragma once

#include "server/rules/campaign/state.h"

extern const Front CAMPAIGN_FRONT;

// The engagement has become CONTACT_FIGHTING. Its forces stay where they are, through any number of turns,
// until it has a result.
void fight_begin(const Session *session, Engagement *engagement);

// Whether it is a battle that has no result yet.
bool fight_is_pending(const Engagement *engagement);

// Whether it is played here, by people or by the computer.
bool fight_is_a_game(const BattleRecord *battle);

// The battle's seat that a commander shares, or NO_SEAT if he is not in it.
Seat fight_seat_of(const BattleRecord *battle, Seat commander);

void fight_by(const Campaign *campaign, BattleRecord *battle, Method method);

// Each day, before the reports are written: stands recover, and a battle that has dragged on goes to the
// computer. The umpire's preview runs it too, so it has no dice.
void fight_at_dusk(Campaign *campaign);

// Nothing else is left of the campaign, so the computer finishes whatever it may.
void fight_hurry(Campaign *campaign);

// Copies what a commander may know of the battle. Called after every change.
void fight_disclose(const Campaign *campaign, const Engagement *engagement, Seat seat, BattleNews *news);

// A side's losses as Tupara counts them for all to see, which leaves out snipers.
int fight_seen_to_fall(const Campaign *campaign, const Host *host);

// Add to a contact in a commander's view, and to an engagement in the umpire's.
void fight_show_news(json_t *contact, Standpoint view, const Contact *known);
void fight_show_record(json_t *shown, const Campaign *campaign, const Engagement *engagement);

// Every battle, for everybody once the campaign is over.
json_t *fight_show_all(const Campaign *campaign);
json_t *fight_show_settings(const Campaign *campaign);

// How the umpire knows a contingent: ROLE.f1.u1.
Phrase fight_handle(const Theatre *theatre, const Contingent *contingent);

// Adds the umpire's acts to the parent's `options`, and any prompt to his view.
void fight_offer(json_t *parent, const Campaign *campaign);
void fight_prompt(json_t *view, const Campaign *campaign);
