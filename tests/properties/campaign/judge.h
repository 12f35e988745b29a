// The campaign's judge. Its headings are those of docs/rules/campaign-reference.md.
//
// It takes from the engine where the forces were in each hour, and the draws of luck. Battles have made-up
// results. The step that ends a campaign is not compared, since it opens the whole history to everybody.
#pragma once

#include "tests/properties/campaign/hours.h"
#include "tests/properties/judge.h"

typedef enum {
    BY_SIGHTING,
    BY_SIGHTING_AN_ALLY,
    BY_SCOUTING,
    BY_SEEING_THROUGH,
    BY_SLOW_WORD,
    BY_WORD_ARRIVING,
    BY_A_DECOY_SCATTERED,
    BY_A_DECOY_MISSING,
    BY_A_LETTER,
    BY_A_CAPTURED_LETTER,
    BY_CONTACT,
    BY_AMBUSH,
    BY_PARTING,
    BY_A_SCREEN,
    BY_JOINING_BATTLE,
    BY_A_RESULT,
    CAMPAIGN_DISCLOSURES,
} CampaignDisclosure;

extern const char *const CAMPAIGN_DISCLOSURE_NAMES[];

Judge campaign_judge;

// What Kohu holds for a commander and has not told him: word on its way, and his own troops.
json_t *campaign_in_transit(const Truth *truth, Seat observer);

// The rest is shared by the judge's files.

typedef struct {
    const Evidence *evidence;
    Judgement *judgement;
    const Campaign *before;
    const Campaign *after;
    const Theatre *theatre;
    Seat observer;
} Inquiry;

// A fact that he has at that hour, which may be after this step.
void allow_at(const Inquiry *inquiry, int due, int kind, const char *fact);

// In minutes of ordinary marching.
int minutes_between(const Theatre *theatre, Spot from, Spot to);

// Where the commander is.
Spot headquarters_of(const Troops *troops);

// The hours that word takes to reach him from there.
int courier_hours(const Inquiry *inquiry, const Troops *his, Spot from);

// A decoy has none.
int stands_in(const Force *force);
bool has_stands_at(const Troops *troops, Spot spot);

// A bit for each side that has stands there. `troops` has everybody's.
unsigned sides_at(const Theatre *theatre, const Troops *troops, Spot spot);
bool enemy_is_at(const Inquiry *inquiry, const Troops *troops, Spot spot);

bool is_scouting(const Force *force);
bool lies_in_ambush(const Theatre *theatre, const Force *force);

// Chance: how far out his men's first count is at that site and hour, from -100 to 100 parts of the most.
int error_drawn(const Inquiry *inquiry, int hour, int site);
int estimate_of(const Theatre *theatre, int stands, int error, bool close);

// What a letter or a line of a report says, or a sighting shows.
Phrase gist_of(const Dispatch *dispatch);

void judge_sightings(const Inquiry *inquiry); // judge_sightings.c
void judge_contacts(const Inquiry *inquiry);  // judge_contacts.c
