// Checks a record's dice against its key. It needs no rules, so it serves for a record of any release.
#pragma once

#include "server/audit/record.h"

typedef struct {
    int draws;        // every use of chance
    int dice;         // those that were dice
    int forced;       // and of those, the ones that the umpire overruled
    Phrase forced_at; // their steps, as many as fit, and then "and more"
} DrawCount;

bool draws_check(const Record *record, DrawCount *count, Refusal *refusal);
