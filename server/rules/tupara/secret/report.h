// Hands an event to its audience, which is an observer or the SPECTATORS. With no sink, nothing is done.
#pragma once

#include "server/rules/tupara/known/event.h"
#include "server/rules/tupara/secret/battle.h"

// NOLINTBEGIN(bugprone-macro-parentheses): it declares `audience`
#define FOR_AUDIENCES(audience, play)                                                                        \
    for (int audience = 0; (play)->sink != NULL && audience <= SPECTATORS;                                   \
         audience = audience + 1 == ground_observer_count((play)->board->ground) ? SPECTATORS                \
                                                                                 : audience + 1)
// NOLINTEND(bugprone-macro-parentheses)

// A stand as the real table has it.
static inline Subject subject_stand(const Play *play, Seat side, int stand) {
    return (Subject){side, play_stand(play, side, stand)->number, stand};
}

// The same stand as the audience knows it: no more than its side, if it is not in his view.
Subject subject_for(const Play *play, int audience, Subject stand);

// The seat that commands the stand, if the audience may know it, for an event's `by`.
Seats report_commander(const Play *play, int audience, Subject stand);

// For an event that is in the audience's own terms.
void report_to(const Play *play, int audience, const Event *event);

// For one in the real table's terms. False, and he is not told, unless its piece and any target are in his
// view.
bool report_if_known(const Play *play, int audience, const Event *event);

// The same for everybody.
void report(const Play *play, const Event *event);

// As `report`; but in a double-blind game for its owner alone, since the others learn of it by spotting.
void report_openly(const Play *play, const Event *event);

// For whoever commands its stand, or with no stand for its whole side, and marked so.
void report_privately(const Play *play, Event *event);

// For an event that names no piece: the same for some of a side, or for everybody.
void report_to_seats(const Play *play, Seats seats, Event *event);
void report_aloud(const Play *play, const Event *event);

// As `report`, for an event that says no more than its kind.
void report_stand(const Play *play, EventKind kind, Seat side, int stand);

// To its side, and on the table to everybody if they are in view.
void report_works(const Play *play, EventKind kind, Seat side, int works, Cause cause);
