#include "server/hall/commit.h"

#include <stdlib.h>

typedef struct {
    Commit commit;
    Upshot upshot;
} Committing;

static void write_step(Store *store, void *context) {
    Committing *committing = context;
    const Commit *commit = &committing->commit;
    committing->upshot = store_append(store, &commit->room->listing, commit->step, NULL);
    if (commit->also != NULL) {
        commit->also(store, commit->context);
    }
}

static void after_writing(void *context, const Refusal *failure) {
    Committing *committing = context;
    const Commit *commit = &committing->commit;
    if (failure == NULL) {
        if (commit->heed != NULL) {
            commit->heed(commit->context);
        }
        room_publish(commit->room, commit->step, committing->upshot);
    }
    step_free(commit->step);
    commit->done(commit->context, failure);
    free(committing);
}

void commit_step(Commit commit) {
    Committing *committing = memory_copy(&(Committing){.commit = commit}, sizeof *committing);
    clerk_write(commit.room->hall->clerk, write_step, after_writing, committing);
}
