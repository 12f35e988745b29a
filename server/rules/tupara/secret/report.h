// Hands an event to its audience. With no sink, nothing is done.
#pragma once

#include "server/rules/tupara/known/event.h"
#include "server/rules/tupara/secret/battle.h"

void report_to(const Play *play, Seat viewer, const Event *event);

// For the side of its piece alone, and marked so.
void report_privately(const Play *play, Event *event);

// To everybody if its piece is in view, each by his own names, and otherwise privately.
void report(const Play *play, Event *event);

// For an event that names no piece, and so is the same for everybody.
void report_aloud(const Play *play, const Event *event);

// As `report`, for an event that says no more than its kind.
void report_stand(const Play *play, EventKind kind, Seat side, int stand);
void report_works(const Play *play, EventKind kind, Seat side, int works, Cause cause);

// A stand that is hidden must be named only to its owner.
static inline Subject subject_stand(const Play *play, Seat side, int stand) {
    int number = play_stand(play, side, stand)->number;
    return (Subject){side, number, number == 0 ? stand : NONE};
}
