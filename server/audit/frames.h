// Checks the frames of a record.
#pragma once

#include "server/audit/record.h"

// What needs no rules: each viewer's frames are numbered without a gap, carry the commitment from the first
// and never another, and reach the end of the game.
bool frames_check_series(const Record *record, Refusal *refusal);

int frames_count(const Record *record, Seat viewer);

// How far each viewer's frames have been checked. Start from {0}.
typedef struct {
    int next[VIEWERS];
    int reworded; // frames that differ from those due in their words alone
    Phrase first_reworded;
} FrameCheck;

// That the record gives each viewer just what the step does. The series must have been checked.
void frames_check_step(const Record *record, const Step *step, FrameCheck *check, Refusal *refusal);

// That frame of the viewer's, from 0, if it was sent at that revision; otherwise NULL.
const json_t *frames_sent_at(const Record *record, Seat viewer, int index, int revision);
