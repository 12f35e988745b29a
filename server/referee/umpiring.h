// What the umpire has set going, as part of a Snapshot. It is all zero in a game without one.
#pragma once

#include "server/referee/keyed_dice.h"

enum { QUESTION_MAX = 500 }; // characters

// A player's request for a ruling.
typedef struct {
    const char *text; // shared between snapshots; NULL if there is none
    Seat by;
} RulingAsked;

// The umpire's frames that told of the latest change of each kind: see umpire/stale.c.
typedef struct {
    int question;
    int rewind;
    int stage; // of a campaign's turn
    int roll;
    int holders[SEATS_MAX];
} ChangeSeqs;

typedef struct {
    bool paused;
    RulingAsked question;
    ForcedDice forced;
    int step; // the latest revision but for refreshes
    ChangeSeqs changes;
} Umpiring;

// It copies the text. NULL leaves no question.
void umpiring_set_question(Umpiring *umpiring, Seat by, const char *text);

void archive_umpiring(Archive *archive, void *item);
