#include "server/audit/frames.h"

#include "server/audit/difference.h"

#include <string.h>

static Field series_of(const Record *record, const char *member, Seat viewer, Refusal *refusal) {
    return field_at(field_at(field_root(record->json, refusal), member), record->roles[viewer]);
}

int frames_count(const Record *record, Seat viewer) {
    return (int)json_array_size(series_of(record, "frames", viewer, &(Refusal){0}).json);
}

const json_t *frames_sent_at(const Record *record, Seat viewer, int index, int revision) {
    Refusal unheard = {0};
    Field sent_at = field_item(series_of(record, "sent_at", viewer, &unheard), index);
    bool sent = field_int_or(sent_at, 1, INT32_MAX, 0) == revision;
    return sent ? field_item(series_of(record, "frames", viewer, &unheard), index).json : NULL;
}

static void check_commitment(const Record *record, Field frame, bool first) {
    Field shown = field_at(field_at(field_at(frame, "patch"), "dice"), "commitment");
    if ((first || field_present(shown)) &&
        memcmp(record_digest(shown).bytes, record->commitment.bytes, DIGEST_SIZE) != 0) {
        field_fault(shown, "is not the hash of the dice key: the dice were not those that were promised.");
    }
}

static void check_frames(const Record *record, Field frames) {
    const char *phase = "";
    int count = field_list(frames, 1, INT32_MAX);
    for (int i = 0; i < count && !refused(frames.refusal); i++) {
        Field frame = field_item(frames, i);
        int seq = field_int(field_at(frame, "seq"), 1, INT32_MAX);
        if (seq != i + 1) {
            field_fault(frame,
                        "is frame %d where frame %d should be, so a frame was dropped, added or moved.", seq,
                        i + 1);
        }
        check_commitment(record, frame, i == 0);
        phase = field_text_or(field_at(field_at(frame, "patch"), "phase"), ROLE_SIZE, phase);
    }
    if (!text_equal(phase, "over")) {
        field_fault(frames, "stops at frame %d, before the game is over.", count);
    }
}

static void check_revisions(const Record *record, Field revisions, Field frames) {
    int count = field_list(revisions, 1, INT32_MAX);
    if (count != (int)json_array_size(frames.json)) {
        field_fault(frames, "has %zu frames, but \"%s\" says that %d were sent.",
                    json_array_size(frames.json), revisions.path, count);
    }
    for (int i = 0, last = 0; i < count && !refused(revisions.refusal); i++) {
        Field item = field_item(revisions, i);
        int revision = field_int(item, 1, INT32_MAX);
        if (revision <= last) {
            field_fault(item, "must be later than the one before it.");
        } else if (revision > record->entry_count) {
            field_fault(item, "is step %d, but \"commands\" stops at step %d.", revision,
                        record->entry_count);
        }
        last = revision;
    }
}

bool frames_check_series(const Record *record, Refusal *refusal) {
    const char *viewers[VIEWERS + 1] = {NULL};
    int count = 0;
    FOR_VIEWERS (viewer, record->seating) {
        viewers[count++] = record->roles[viewer];
    }
    field_keys(field_at(field_root(record->json, refusal), "frames"), viewers);
    field_keys(field_at(field_root(record->json, refusal), "sent_at"), viewers);
    FOR_VIEWERS (viewer, record->seating) {
        Field frames = series_of(record, "frames", viewer, refusal);
        check_frames(record, frames);
        check_revisions(record, series_of(record, "sent_at", viewer, refusal), frames);
    }
    return !refused(refusal);
}

static void check_contents(const Record *record, Field given, const Step *step, const Frame *frame) {
    json_t *due = json_loads(frame->text, 0, NULL);
    Difference difference = difference_between(given.json, due);
    json_decref(due);
    if (difference.found) {
        record_refuse_entry(record, step->revision - 1, given.refusal, "in %s, %s.", given.path,
                            difference.text.text);
    }
}

static void check_viewer(const Record *record, const Game *game, const Step *step, Seat viewer,
                         Refusal *refusal) {
    const Frame *due = &step->frames[viewer];
    int next = due->text != NULL ? due->seq - 1 : game_seq(game, viewer);
    Field given = field_item(series_of(record, "frames", viewer, refusal), next);
    bool sent = frames_sent_at(record, viewer, next, step->revision) != NULL;
    if (sent && due->text != NULL) {
        check_contents(record, given, step, due);
    } else if (sent) {
        record_refuse_entry(record, step->revision - 1, refusal, "%s was sent, though no frame was due.",
                            given.path);
    } else if (due->text != NULL) {
        record_refuse_entry(record, step->revision - 1, refusal, "%s was due, and was not sent then.",
                            given.path);
    }
}

void frames_check_step(const Record *record, const Game *game, const Step *step, Refusal *refusal) {
    FOR_VIEWERS (viewer, record->seating) {
        check_viewer(record, game, step, viewer, refusal);
    }
}
