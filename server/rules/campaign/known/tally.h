// Victory points, counted from the truth or from what one commander knows.
#pragma once

#include "server/rules/campaign/known/belief.h"

// Each side's points.
typedef struct {
    int places[CAMPAIGN_SIDES_MAX];
    int stands[CAMPAIGN_SIDES_MAX];
} Tally;

// Adds the points for all places, for stands that a side has lost for good, or for those of a commander's.
void tally_places(Tally *tally, const Theatre *theatre, const int *holders);
void tally_losses(Tally *tally, const Theatre *theatre, int side, int stands);
void tally_troops(Tally *tally, const Theatre *theatre, Seat seat, const Troops *troops);

int tally_score(const Tally *tally, int side);

// Adds the view's `goals` unless the campaign is over: as a commander or a spectator knows them, or with the
// true count.
void view_goals(View *view, Standpoint seen);
void view_true_goals(View *view, const Noticeboard *board, Tally tally);
