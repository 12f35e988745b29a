#include "server/audit/upgrade.h"

#include "protocol/lookup.h"
#include "protocol/patch.h"
#include "protocol/wire.h"
#include "server/audit/frames.h"
#include "server/audit/upgrade_views.h"

typedef void AddSecrets(Upgrade *upgrade, json_t *truth);

// The rules revisions of the first release. Every later record has its truth.
static const struct {
    const char *ruleset;
    int revision;
    AddSecrets *add_secrets;
} RELEASED[] = {
    {"skirmish", 2, upgrade_skirmish},
    {"tupara", 4, upgrade_tupara},
    {"campaign", 3, upgrade_campaign},
};

static AddSecrets *upgrader_of(const Record *record) {
    const json_t *last = record_entry(record, record->entry_count - 1, &(Refusal){0}).json;
    for (int i = 0; i < COUNT_OF(RELEASED); i++) {
        if (text_equal(record->ruleset, RELEASED[i].ruleset) &&
            lookup_int(last, "rules_revision") <= RELEASED[i].revision) {
            return RELEASED[i].add_secrets;
        }
    }
    return NULL;
}

void upgrade_copy_umpires(const Upgrade *upgrade, json_t *truth, const char *const *members) {
    for (; *members != NULL; members++) {
        json_object_set_new(truth, *members,
                            json_deep_copy(json_object_get(upgrade->views[UMPIRE], *members)));
    }
}

static void qualify(json_t *part, const char *member, const char *role) {
    if (json_object_get(part, member) != NULL) {
        wire_set_format(part, member, "%s.%s", role, lookup_text(part, member));
    }
}

json_t *upgrade_copy_own(json_t *into, const char *role, const char *handle, const json_t *part) {
    json_t *copy = json_deep_copy(part);
    for (const char *const *member = WORDS("piece", "panel", "unit"); *member != NULL; member++) {
        qualify(copy, *member, role);
    }
    qualify(json_object_get(copy, "facts"), "works", role);
    return json_object_set_new(into, phrase("%s.%s", role, handle).text, copy) == 0 ? copy : NULL;
}

// Returns whether anybody was sent a frame at that step.
static bool take_frames(Upgrade *upgrade, int revision, int taken[VIEWERS]) {
    bool any = false;
    FOR_VIEWERS (viewer, upgrade->record->seating) {
        const json_t *frame = frames_sent_at(upgrade->record, viewer, taken[viewer], revision);
        if (frame != NULL) {
            patch_apply(upgrade->views[viewer], json_object_get(frame, "patch"));
            taken[viewer]++;
            any = true;
        }
    }
    return any;
}

static char *assemble(Upgrade *upgrade, AddSecrets *add_secrets, TruthLimits limits, Refusal *refusal) {
    TruthLog log;
    int taken[VIEWERS] = {0};
    truth_log_open(&log, 0, limits);
    for (int revision = 1; revision <= upgrade->record->entry_count && !refused(refusal); revision++) {
        upgrade->entry = record_entry(upgrade->record, revision - 1, refusal).json;
        if (take_frames(upgrade, revision, taken)) {
            json_t *truth = json_deep_copy(upgrade->views[SPECTATORS]);
            add_secrets(upgrade, truth);
            truth_log_add(&log, revision, truth, refusal);
        }
    }
    return truth_log_close(&log, refusal);
}

char *upgrade_truth(const Record *record, TruthLimits limits, Refusal *refusal) {
    AddSecrets *add_secrets = upgrader_of(record);
    if (add_secrets == NULL || json_object_get(record->json, "frames") == NULL) {
        refuse(refusal, "other_rules", "%s %s", record_why_unrepeatable(record).text,
               add_secrets ? "Send the record with its frames." : "The record has no truth of its own.");
        return NULL;
    }
    if (!frames_check_series(record, refusal)) {
        return NULL;
    }
    Upgrade upgrade = {.record = record, .holders = json_object()};
    FOR_VIEWERS (viewer, record->seating) {
        upgrade.views[viewer] = json_object();
    }
    char *text = assemble(&upgrade, add_secrets, limits, refusal);
    FOR_VIEWERS (viewer, record->seating) {
        json_decref(upgrade.views[viewer]);
    }
    json_decref(upgrade.holders);
    return text;
}
