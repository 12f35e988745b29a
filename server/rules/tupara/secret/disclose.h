// The only ways in which a piece comes on to the public board, changes there or leaves it. Every disclosure
// but a glimpse is public, as it would be on a table. Pieces disclosed together are numbered by their places,
// so the numbers say nothing of their owner's own order.
#pragma once

#include "server/rules/tupara/secret/battle.h"

// Some of one side's stands, by index.
typedef struct {
    bool chosen[STANDS_MAX];
} Choice;

// `why` completes "STAND is revealed: ...", or is NULL to say nothing. Stands already in view are passed
// over. Returns how many were new.
int disclose_stands(const Umpire *umpire, Seat side, const Choice *stands, const char *rule, const char *why);
void disclose_stand(const Umpire *umpire, Seat side, int stand, const char *rule, const char *why);

// 7.2: all of the side's stands in the feature, but for those in camouflaged works.
int disclose_feature(const Umpire *umpire, Seat side, int feature, const char *why);

// 12.3: the works and whoever is in them, for good.
void disclose_works(const Umpire *umpire, Seat side, int works, const char *why);

// Of the side's works that are `chosen`, the first by place that is still camouflaged, or NONE.
int disclose_next_works(const Army *army, const bool chosen[WORKS_MAX]);

// 14.1: whatever does not start hidden.
void disclose_deployment(const Umpire *umpire, Seat side);

// 6.3: NO FIRE shows only if the stand was seen to earn it.
void disclose_no_fire(const Umpire *umpire, Seat side, int stand);

// A revealed stand stays in view: brings the board's copies up to date.
void disclose_changes(const Umpire *umpire);

// 7.2 and 13.3: whatever follows from where everybody now stands.
void disclose_encounters(const Umpire *umpire);

// 12.4 and 13.4: takes it out of view, leaving a dated mark and no reason.
void disclose_vanishing(const Umpire *umpire, Seat side, int stand);

// Takes it off the table, and counts the loss.
void disclose_death(const Umpire *umpire, Seat side, int stand);

// Takes it off the table, as GONE or REMOVED. Only the first is a loss.
void disclose_departure(const Umpire *umpire, Seat side, int stand, Presence fate);

// For a human umpire's acts, with `does` as for report_works.
// The first brings the board's copy up to date, and the second takes it away.
void disclose_works_change(const Umpire *umpire, Seat side, int works, const char *does);
void disclose_works_removal(const Umpire *umpire, Seat side, int works, const char *does);

// Gives the viewer alone a dated mark. Returns its slot.
int disclose_glimpse(const Umpire *umpire, Seat viewer, Glimpse glimpse);

// Takes it out of view without a mark, as when a Ghost gives way to its stands.
void disclose_removal(const Umpire *umpire, Seat side, int stand);

// Whether it will be hidden when play begins.
bool stand_starts_hidden(const Ground *ground, const Army *army, const Stand *stand);
