// Dated marks of where pieces were last seen, oldest first.
#pragma once

#include "common/geometry.h"

enum { LAST_SEEN_MAX = 24 }; // then the oldest makes way

typedef struct {
    Point at;
    int kind; // of piece, as its ruleset counts them
    int time;
    int number;
} LastSeen;

typedef struct {
    LastSeen marks[LAST_SEEN_MAX];
    int count;
} LastSeenList;

void last_seen_add(LastSeenList *list, LastSeen mark);

// Each takes some marks away: those closer than `gap` to a place, those of that time or earlier, or the one
// with that number.
void last_seen_erase_near(LastSeenList *list, Point at, int gap);
void last_seen_erase_until(LastSeenList *list, int time);
void last_seen_erase_numbered(LastSeenList *list, int number);
