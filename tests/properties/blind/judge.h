// The judge of a double-blind game of Tupara, from sections 16 to 18 of docs/rules/tupara.md.
//
// The table's judge says what is revealed. This one says who has sight of it, with a tape of its own. It is
// complete: whatever an observer may be told is a fact, so a step with none must send them nothing.
//
// It takes from the engine which works an observer already knew of, and lets anybody with a stand near a
// close combat learn all of it. The engine updates the other observers' maps after the mutator's changes. The
// shading's outlines are not checked, nor is the step in which a player inherits a team-mate's map.
#pragma once

#include "tests/properties/blind/timeline.h"

typedef enum {
    BY_SIGHTING,
    BY_A_STRETCH,
    BY_PART_OF_A_MOVE,
    BY_PASSING,
    BY_LOSING_SIGHT,
    BY_A_SEEN_LOSS,
    BY_SEEING_WORKS,
    BY_FINDING,
    BY_BEING_REVEALED,
    BY_HEARING,
    BY_A_WHOLE_VOLLEY,
    BY_THE_TARGET_ALONE,
    BY_THE_FIRERS_ALONE,
    BY_SEEN_SMOKE,
    BY_A_SEEN_ACTION,
    BY_CLOSE_COMBAT,
    BY_WAITING,
    BY_A_PAUSED_MOVE,
    BY_ANOTHERS_WAIT,
    BY_THE_INITIATIVE,
    BY_THE_RESULT,
    BY_A_TEAM_MATE,
    BY_A_SEEN_ACT,
    BY_A_CHANGE_OF_SMOKE,
    BY_SEEN_MINES,
    BY_UNSEEN_MINES,
    BLIND_DISCLOSURES,
} BlindDisclosure;

extern const char *const BLIND_DISCLOSURE_NAMES[];

Judge blind_judge;

// The rest is shared by the judge's files.

// One observer's part in a step.
typedef struct {
    const Timeline *timeline;
    const Inquiry *table;
    Judgement *judgement;
    Watcher before;
    Watcher after;
    bool was_in_view[SIDES][STANDS_MAX]; // his own too
    bool seen[SIDES][STANDS_MAX];        // at any time in the step
} Hearing;

// Whether he would see the stand at that moment, if he had sight of it.
bool hearing_could_see(const Hearing *hearing, StandId id, int moment);

// How he can tell it from the others: by its name if it is of his side, and otherwise by its place.
Phrase hearing_name(const Hearing *hearing, StandId id);

// judge_pieces.c: stands and works that come into view, move, change or go. It fills in `seen`.
void judge_pieces(Hearing *hearing);

// judge_fire.c: volleys, close combat, and whatever else a stand in view does.
void judge_actions(Hearing *hearing);
