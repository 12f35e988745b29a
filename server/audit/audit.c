#include "server/audit/audit.h"

#include "protocol/lookup.h"
#include "server/audit/difference.h"
#include "server/audit/frames.h"
#include "server/audit/hindsight.h"
#include "server/audit/rerun.h"
#include "server/referee/checksum.h"

#include <stdlib.h>

typedef struct {
    const Record *record;
    Hindsight *hindsight; // NULL unless the record's truth is being checked
} Audit;

static void witness(void *context, const Game *game, const Step *step, Refusal *refusal) {
    const Audit *audit = context;
    frames_check_step(audit->record, game, step, refusal);
    if (audit->hindsight != NULL) {
        hindsight_see(audit->hindsight, step->state, refusal);
    }
}

static void check_truth(const json_t *given, Hindsight *hindsight, Refusal *refusal) {
    char *text = hindsight_close(hindsight, refusal);
    json_t *due = text ? json_loads(text, 0, NULL) : NULL;
    Difference difference = due ? difference_between(given, due) : (Difference){0};
    if (difference.found) {
        refuse(refusal, "mismatch", "In its truth, %s.", difference.text.text);
    }
    json_decref(due);
    free(text);
}

static bool repeat_steps(const Record *record, AuditReport *findings, Refusal *refusal) {
    const json_t *truth = json_object_get(record->json, "truth");
    const json_t *first = record_entry(record, 0, refusal).json;
    bool checks_truth = truth != NULL && findings->repeated == record->entry_count &&
                        lookup_int(truth, "rules_revision") == lookup_int(first, "rules_revision");
    findings->truth_unchecked = truth != NULL && !checks_truth;
    Audit audit = {record, checks_truth ? hindsight_open(record, (TruthLimits){0}, refusal) : NULL};
    if (findings->repeated > 0) {
        rerun(record, findings->repeated, witness, &audit, refusal);
    }
    if (checks_truth) {
        check_truth(truth, audit.hindsight, refusal);
    }
    return !refused(refusal);
}

// It needs no rules, so it covers the steps that cannot be repeated too.
static bool check_commands(const Record *record, Refusal *refusal) {
    for (int i = 0; i < record->entry_count && !refused(refusal); i++) {
        const json_t *entry = record_entry(record, i, refusal).json;
        const json_t *command = json_object_get(entry, "command");
        if (command != NULL && !lookup_is(entry, "checksum", command_checksum(command).text)) {
            record_refuse_entry(record, i, refusal, "the command does not fit its checksum.");
        }
    }
    return !refused(refusal);
}

static void count_acts(const Record *record, AuditReport *findings) {
    for (int i = 0; i < record->entry_count; i++) {
        const json_t *entry = record_entry(record, i, &(Refusal){0}).json;
        const json_t *command = json_object_get(entry, "command");
        if (command != NULL && lookup_is(entry, "role", record->roles[UMPIRE])) {
            findings->acts += !lookup_is(command, "verb", "say");
            findings->rewinds += lookup_is(command, "verb", "rewind");
        }
    }
}

bool audit_record(const Record *record, AuditReport *findings, Refusal *refusal) {
    *findings = (AuditReport){.repeated = record_repeatable(record)};
    count_acts(record, findings);
    FOR_VIEWERS (viewer, record->seating) {
        findings->frames[viewer] = frames_count(record, viewer);
    }
    return frames_check_series(record, refusal) && check_commands(record, refusal) &&
           draws_check(record, &findings->chance, refusal) && repeat_steps(record, findings, refusal);
}

bool audit_is_whole(const Record *record, const AuditReport *findings) {
    return findings->repeated == record->entry_count && !findings->truth_unchecked;
}
