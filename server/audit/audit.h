// Checks a finished game from its record alone. It does no I/O.
#pragma once

#include "server/audit/draws.h"
#include "server/audit/frames.h"

typedef struct {
    DrawCount chance;
    int repeated;         // entries that were played through the referee: all, unless the rules have changed
    bool truth_unchecked; // the record has a truth that other rules drew, or whose steps could not all be
                          // repeated
    int frames[VIEWERS];
    FrameCheck frame_check;
    int seal_hashes; // that a player at a real table was given
    int acts;        // the umpire's commands, but for chat
    int rewinds;     // among them
} AuditReport;

// False, with a refusal that names the place, at the first thing that is wrong.
bool audit_record(const Record *record, AuditReport *findings, Refusal *refusal);

// Whether an audit that found nothing wrong could check everything.
bool audit_is_whole(const Record *record, const AuditReport *findings);
