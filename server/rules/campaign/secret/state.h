// The truth of a campaign.
#pragma once

#include "server/rules/campaign/secret/battle_record.h"

// One commander's part in an engagement.
typedef struct {
    Seat seat;
    int contact;            // the number by which he knows it
    int forces[FORCES_MAX]; // by number
    int force_count;
    int arrived; // the hour at which the first of them came
    Choice choice;
    int estimate; // of the enemy, as he was told it
    bool fights;  // once it is a battle: false for one who drew off and left it to his allies
} Party;

// Two sides on one spot. It is kept to the end of the campaign.
typedef struct {
    int number; // its index plus one. The umpire knows it as e and this
    ContactState state;
    Spot spot;
    int hour;
    int sides[SIDES];   // the first was there first, if either was
    bool has_defender;  // whether it was
    bool hiding[SIDES]; // it has forces in ambush (force_is_hidden) that the other's scouts did not find
    Party parties[SEATS_MAX];
    int party_count;
    BattleRecord battle;
} Engagement;

typedef enum {
    DISPATCH_REPORT,   // a line of his report
    DISPATCH_SIGHTING, // troops seen
    DISPATCH_LOOK,     // a site seen, and who holds it
    DISPATCH_LETTER,
} DispatchKind;

typedef enum { TOPIC_NEWS, TOPIC_MARCH, TOPIC_SIGHTING, TOPIC_LETTER, TOPIC_CONTACT, TOPIC_BATTLE } Topic;
typedef enum { LETTER_RIDING, LETTER_ARRIVED, LETTER_CAPTURED, LETTER_LOST, LETTER_DROPPED } LetterFate;

typedef struct {
    Seat from;
    Seat addressee;
    int number; // in the writer's list, or 0 if the umpire wrote it
    int sent;
    LetterFate fate;
    Spot courier;
    int luck;
    Sighting enclosed[ENCLOSURES_MAX];
    int enclosed_count;
} Letter;

// News on its way to a commander. Nothing else adds to his reports, map or letters.
typedef struct {
    int number; // the umpire knows it as d and this
    DispatchKind kind;
    Seat to; // for a captured letter, the captor
    int due; // the hour at which he has it; for a letter that is still riding, the earliest
    Topic topic;
    int force;         // the number of the force whose day it tells of, or 0
    const char *text;  // of a report or a letter
    Sighting sighting; // for a look, only `spot.site`, `seen`, and the holder as `side`
    const Letter *letter;
} Dispatch;

// A force that a commander's men had in sight in the last hour.
typedef struct {
    Seat watcher;
    Seat owner;
    int force;
    int track;
    int error;  // from -100 to 100, as a share of the most that an estimate can be out
    bool found; // his scouts saw through its ambush, or its pose
} Watch;

// Copies share its engagements, and its dispatches' texts and letters (common/shared.h), so that a copy costs
// little more on the last day than on the first.
typedef struct Truth {
    Noticeboard board;
    Belief *beliefs; // one for each commander
    Troops *troops;  // likewise
    int hour;        // ahead of the board's while the umpire reviews a day
    int holders[PLACES_MAX];
    bool publishes_itself;
    BattleSettings battle_settings;
    int luck[SEATS_MAX]; // drawn from each commander's own dice as a turn opens; see luck.h
    int last_track[SEATS_MAX];
    const Engagement **engagements;
    int engagement_count;
    Dispatch *dispatches;
    int dispatch_count;
    int last_dispatch;
    Watch *watches;
    int watch_count;
    json_t *history;      // by turn. This and the next are shared between copies, and so never changed
    json_t *lost_letters; // by handle
} Campaign;

// A campaign while a command resolves.
typedef struct {
    Campaign *campaign;
    const Theatre *theatre;
    Dice *dice;
    EventSink *sink;
} CampaignStep;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable
#define FOR_PARTIES(party, engagement)                                                                       \
    for (const Party *party = (engagement)->parties;                                                         \
         party < (engagement)->parties + (engagement)->party_count; party++)
// NOLINTEND(bugprone-macro-parentheses)

// Whether commanders are being told things. While the umpire has the turn, his changes wait for publishing.
static inline bool campaign_is_open(const Campaign *campaign) {
    return campaign->board.stage != STAGE_CLOSED && campaign->board.stage != STAGE_REVIEW;
}

// Whether a side has stands on the spot.
bool campaign_side_is_at(const Campaign *campaign, int side, Spot spot);
bool campaign_enemy_is_at(const Campaign *campaign, int side, Spot spot);

// With no troops yet.
Campaign *campaign_new(const Theatre *theatre);
Campaign *campaign_copy(const Campaign *campaign);
void campaign_free(Campaign *campaign);
Standpoint campaign_standpoint(const Campaign *campaign, Seat viewer);

bool campaign_is_sound(const Campaign *campaign, Refusal *refusal);

// Whether every seat, side, place and route that it names exists. A saved campaign is read without its map,
// so nothing else may be asked of it until then.
bool campaign_references_hold(const Campaign *campaign);

// As Ruleset's `sample`.
Campaign *campaign_sample(Standpoint seen, Rng *rng);

// A blank one, at the end of the list.
Engagement *engagement_add(Campaign *campaign);

// Each gives the campaign one of its own to change, after which the earlier pointer is stale.
Engagement *engagement_edit(Campaign *campaign, const Engagement *engagement);
Letter *letter_edit(Dispatch *dispatch);
