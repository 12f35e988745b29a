#include "server/audit/audit.h"

#include "protocol/lookup.h"
#include "server/audit/difference.h"
#include "server/audit/rerun.h"
#include "server/audit/seals.h"
#include "server/audit/truth_replay.h"
#include "server/audit/wording.h"
#include "server/referee/checksum.h"
#include "server/referee/picture_address.h"
#include "server/scenarios/pictures.h"

#include <stdlib.h>

typedef struct {
    const Record *record;
    FrameCheck *frames;
    TruthReplay *truth_replay; // NULL unless the record's truth is being checked
} Audit;

static void witness(void *context, const Game *game, const Step *step, Refusal *refusal) {
    const Audit *audit = context;
    (void)game;
    frames_check_step(audit->record, step, audit->frames, refusal);
    if (audit->truth_replay != NULL) {
        truth_replay_see_step(audit->truth_replay, step, refusal);
    }
}

// A change of words alone is no change.
static json_t *substance_of(const json_t *truth) {
    json_t *substance = truth ? wording_left_out((json_t *)truth, NULL) : NULL;
    json_t *changes = json_object_get(substance, "changes");
    for (size_t i = json_array_size(changes); i-- > 0;) {
        if (json_object_get(json_array_get(changes, i), "patch") == NULL) {
            json_array_remove(changes, i);
        }
    }
    return substance;
}

static void check_truth(const json_t *given, TruthReplay *truth_replay, Refusal *refusal) {
    char *text = truth_replay_close(truth_replay, refusal);
    json_t *due = text ? json_loads(text, 0, NULL) : NULL;
    json_t *facts[] = {substance_of(given), substance_of(due)};
    Difference difference = due ? difference_between(facts[0], facts[1]) : (Difference){0};
    if (difference.found) {
        refuse(refusal, "mismatch", "In its truth, %s.", difference.text.text);
    }
    json_decref(facts[0]);
    json_decref(facts[1]);
    json_decref(due);
    free(text);
}

static bool repeat_steps(const Record *record, AuditReport *findings, Refusal *refusal) {
    const json_t *truth = json_object_get(record->json, "truth");
    const json_t *first = record_entry(record, 0, refusal).json;
    bool checks_truth = truth != NULL && findings->repeated == record->entry_count &&
                        lookup_int(truth, "rules_revision") == lookup_int(first, "rules_revision");
    findings->truth_unchecked = truth != NULL && !checks_truth;
    Audit audit = {record, &findings->frame_check,
                   checks_truth ? truth_replay_open(record, (TruthLimits){0}, refusal) : NULL};
    if (findings->repeated > 0) {
        rerun(record, findings->repeated, witness, &audit, refusal);
    }
    if (checks_truth) {
        check_truth(truth, audit.truth_replay, refusal);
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

static void check_picture(const Record *record, const char *id, Field picture) {
    Image image = image_read(field_at(picture, "image"), PICTURE_LIMITS);
    json_t *hash = picture_hash(&image);
    if (!json_equal(hash, json_object_get(json_object_get(record->scenario, "pictures"), id))) {
        refuse(picture.refusal, "mismatch", "%s is not the picture that the scenario has.", picture.path);
    }
    json_decref(hash);
    free(image.bytes);
    Digest key = picture_key(&record->dice_key);
    Field addresses = field_at(picture, "addresses");
    for (int i = 0, count = field_list(addresses, 0, INT32_MAX); i < count; i++) {
        Field address = field_item(addresses, i);
        PictureAddress read = picture_address_read(&key, field_text(address, PICTURE_ADDRESS_LENGTH));
        if (!text_equal(read.tag.text, picture_tag(id).text)) {
            refuse(picture.refusal, "mismatch", "%s is not an address of that picture.", address.path);
        }
    }
}

static bool check_pictures(const Record *record, Refusal *refusal) {
    Field pictures = field_at(field_root(record->json, refusal), "pictures");
    for (void *member = json_object_iter((json_t *)pictures.json); member != NULL && !refused(refusal);
         member = json_object_iter_next((json_t *)pictures.json, member)) {
        check_picture(record, json_object_iter_key(member), field_at(pictures, json_object_iter_key(member)));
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
           seals_check(record, &findings->seal_hashes, refusal) && check_pictures(record, refusal) &&
           draws_check(record, &findings->chance, refusal) && repeat_steps(record, findings, refusal);
}

bool audit_is_whole(const Record *record, const AuditReport *findings) {
    return findings->repeated == record->entry_count && !findings->truth_unchecked;
}
