#include "server/referee/umpiring.h"

#include "common/shared.h"

void umpiring_set_question(Umpiring *umpiring, Seat by, const char *text) {
    shared_release(umpiring->question.text);
    umpiring->question = text != NULL ? (RulingAsked){shared_text(text), by} : (RulingAsked){0};
}

static void archive_question(Archive *archive, Umpiring *umpiring) {
    char text[TEXT_ROOM(QUESTION_MAX)];
    text[0] = '\0';
    if (umpiring->question.text != NULL) {
        text_format(text, sizeof text, "%s", umpiring->question.text);
    }
    archive_text(archive, "question", text, sizeof text);
    archive_int(archive, "asker", &umpiring->question.by, 0, SEATS_MAX - 1);
    if (archive_is_loading(archive) && text[0] != '\0') {
        umpiring_set_question(umpiring, umpiring->question.by, text);
    }
}

static void archive_changes(Archive *archive, void *item) {
    ChangeSeqs *changes = item;
    archive_int(archive, "question", &changes->question, 0, INT32_MAX);
    archive_int(archive, "rewind", &changes->rewind, 0, INT32_MAX);
    archive_int(archive, "stage", &changes->stage, 0, INT32_MAX);
    archive_int(archive, "roll", &changes->roll, 0, INT32_MAX);
    archive_ints(archive, "holders", changes->holders, SEATS_MAX, 0, INT32_MAX);
}

void archive_umpiring(Archive *archive, void *item) {
    Umpiring *umpiring = item;
    archive_flag(archive, "paused", &umpiring->paused);
    archive_question(archive, umpiring);
    archive_int(archive, "forced_count", &umpiring->forced.count, 0, FORCED_MAX);
    archive_ints(archive, "forced", umpiring->forced.faces, umpiring->forced.count, 1, DIE_SIDES_MAX);
    archive_int(archive, "step", &umpiring->step, 0, INT32_MAX);
    archive_object(archive, "changes", archive_changes, &umpiring->changes);
}
