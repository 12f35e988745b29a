// Victory points, counted from the truth or from what one commander knows.
#pragma once

#include "server/rules/campaign/belief.h"

typedef struct {
    const Theatre *theatre;
    const int *holders;           // by place
    int lost[CAMPAIGN_SIDES_MAX]; // each side's stands, for good
} Tally;

// Adds what a commander has lost.
void tally_count(Tally *tally, Seat seat, const Troops *troops);

int tally_places(const Tally *tally, int side);
int tally_stands(const Tally *tally, int side);
int tally_score(const Tally *tally, int side);

// Each adds the view's `goals` unless the campaign is over: as a commander or a spectator knows them, and
// with the true count.
void goals_show(json_t *view, Standpoint seen);
void goals_show_true(json_t *view, const Noticeboard *board, const Tally *tally);
