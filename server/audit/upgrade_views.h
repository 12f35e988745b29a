// Each ruleset's part of upgrade.c. They read views as the first release drew them, so they never change. A
// record may come from anybody, so any part of a view may be missing or of the wrong type.
#pragma once

#include "server/audit/record.h"

enum { DEALT_MAX = 256 };

typedef struct {
    const Record *record;
    const json_t *entry;    // of the step that has just been taken
    json_t *views[VIEWERS]; // as that step left them

    // Fight in the Fog. A face is the first side's number less 1, or the second's after those.
    int deal[DEALT_MAX]; // each counter's face
    bool has_counters;   // there were some on the table at the step before

    json_t *holders; // of a campaign's places
} Upgrade;

// Each adds the secrets to a copy of the spectators' view.
void upgrade_skirmish(Upgrade *upgrade, json_t *truth);
void upgrade_tupara(Upgrade *upgrade, json_t *truth);
void upgrade_campaign(Upgrade *upgrade, json_t *truth);

// Replaces those members of the truth with copies of the umpire's, which hide nothing.
void upgrade_copy_umpires(const Upgrade *upgrade, json_t *truth, const char *const *members);

// Copies a piece, panel or mark of one seat's. Each seat numbers its own from 1, so handles gain its role.
json_t *upgrade_copy_own(json_t *into, const char *role, const char *handle, const json_t *part);
