#include "server/referee/umpiring.h"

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
    archive_text(archive, "question", umpiring->question.text, sizeof umpiring->question.text);
    archive_int(archive, "asker", &umpiring->question.by, 0, SEATS_MAX - 1);
    archive_int(archive, "forced_count", &umpiring->forced.count, 0, FORCED_MAX);
    archive_ints(archive, "forced", umpiring->forced.faces, umpiring->forced.count, 1, DIE_FACES);
    archive_int(archive, "step", &umpiring->step, 0, INT32_MAX);
    archive_object(archive, "changes", archive_changes, &umpiring->changes);
}
