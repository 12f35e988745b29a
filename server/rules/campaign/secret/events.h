// What the rules have to tell. files/events.c and files/reports.c put it into words.
#pragma once

#include "server/rules/campaign/known/command.h"
#include "server/rules/campaign/secret/state.h"

typedef enum {
    EVENT_ORDERS_OPEN,
    EVENT_ORDERS_CLOSED,
    EVENT_END,
    EVENT_COMMAND,       // `intent`, to its commander before it is carried out
    EVENT_NOTE,          // `intent`, from `seat`
    EVENT_REPORT,        // `line`
    EVENT_BATTLE_READY,  // this and the rest: `spot` and `skirmish`
    EVENT_BATTLE_METHOD, // `method`, and whether that `abandons` a game
    EVENT_BATTLE_RESULT,
} CampaignEventKind;

typedef struct {
    CampaignEventKind kind;
    const Intent *intent;
    Seat seat;
    const json_t *line; // as it has just been filed
    Spot spot;
    bool skirmish;
    Method method;
    bool abandons;
} CampaignEvent;

// To one viewer, or to everybody. Neither does anything if nobody listens.
void campaign_tell(const CampaignStep *step, Seat viewer, CampaignEvent event);
void campaign_announce(const CampaignStep *step, CampaignEventKind kind);

// A line of a commander's report. Its topic follows from its place in this list.
typedef enum {
    REPORT_NO_WORD,
    REPORT_PLACE_TAKEN, // `number` points

    REPORT_DAY,       // `force`, of `troops`, since the hour `number`
    REPORT_TOO_ROUGH, // the way to the `spot`
    REPORT_DECOY_MISSING,
    REPORT_JOINED, // the `other`
    REPORT_FELL_BACK,
    REPORT_SLIPPED_AWAY,
    REPORT_NO_RETREAT,
    REPORT_HELD_UP, // `number` hours

    REPORT_CONTACT, // `contact`
    REPORT_DECOY_FOUND,
    REPORT_ENEMY_STANDS, // this and the next three join battle
    REPORT_AMBUSHED,
    REPORT_CUT_OFF,
    REPORT_SCREEN_CAUGHT,
    REPORT_LEFT_TO_ALLIES,
    REPORT_ENEMY_DREW_OFF, // this and the next two: his screen counted `number` stands, if he had one
    REPORT_ENEMY_STAYED,
    REPORT_ENEMY_SCREENED,

    REPORT_HURRIED,
    REPORT_WON, // this and the next three: `casualties`, and the enemy's `number`
    REPORT_LOST,
    REPORT_DRAWN,
    REPORT_RECOUNTED,
    REPORT_SPARED,
    REPORT_RECOVERED, // `number` stands
} ReportKind;

// One commander's in one battle.
typedef struct {
    const Contingent *units[BATTLE_UNITS_MAX];
    int count;
} Casualties;

typedef struct {
    ReportKind kind;
    const char *name; // of his force or unit
    Spot spot;
    int number;
    bool skirmish;
    const char *other;
    const Troops *troops;
    const Force *force;
    const Contact *contact;
    const Casualties *casualties;
} Report;

// Posts it, to be told at once or, while the umpire has the turn, when he publishes. It is worded now, as the
// umpire may edit it and the campaign keeps it. The result lasts until the next dispatch is posted or
// removed.
Dispatch *campaign_report(Campaign *campaign, Seat seat, Report report);
