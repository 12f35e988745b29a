#include "server/audit/rerun.h"

#include "protocol/lookup.h"
#include "server/audit/difference.h"

#include <stdlib.h>

static bool is_written_alike(const Record *record, int index, const Step *step, Refusal *refusal) {
    json_t *due = json_loads(step->entry, 0, NULL);
    Difference difference = difference_between(record_entry(record, index, refusal).json, due);
    json_decref(due);
    return !difference.found || record_refuse_entry(record, index, refusal, "%s.", difference.text.text);
}

static int stage_wanted(const Record *record, int index) {
    const json_t *entry = record_entry(record, index, &(Refusal){0}).json;
    bool umpires = lookup_is(entry, "role", record->roles[UMPIRE]);
    return game_stage_wanted(umpires ? UMPIRE : NO_SEAT, json_object_get(entry, "command"));
}

// A place, under its revision, for each state that the umpire will rewind to. No other need be kept.
static json_t *stages_wanted(const Record *record, int count) {
    json_t *stages = json_object();
    for (int i = 0; i < count; i++) {
        json_object_set_new(stages, phrase("%d", stage_wanted(record, i)).text, json_null());
    }
    return stages;
}

static void keep_stage(json_t *stages, const Step *step) {
    Phrase key = phrase("%d", step->revision);
    if (step->stage != NULL && json_object_get(stages, key.text) != NULL) {
        json_object_set(stages, key.text, step->state);
    }
}

static Step *take_step(Game *game, const Record *record, int index, json_t *stages, Refusal *refusal) {
    int wanted = stage_wanted(record, index);
    char *state = fragments_join(json_object_get(stages, phrase("%d", wanted).text));
    game_lend_stage(game, wanted, state);
    free(state);
    Refusal why = {0};
    Step *step = game_repeat(game, record_entry(record, index, refusal).json, &why);
    if (step == NULL) {
        record_refuse_entry(record, index, refusal, "the referee would not have taken it. %s", why.message);
    } else if (is_written_alike(record, index, step, refusal)) {
        keep_stage(stages, step);
        game_advance(game, step);
    }
    return step;
}

bool rerun(const Record *record, int count, StepObserver *witness, void *context, Refusal *refusal) {
    Game *game = record_new_game(record, refusal);
    json_t *stages = stages_wanted(record, count);
    for (int i = 0; i < count && !refused(refusal); i++) {
        Step *step = take_step(game, record, i, stages, refusal);
        if (!refused(refusal)) {
            witness(context, game, step, refusal);
        }
        step_free(step);
    }
    if (!refused(refusal) && count == record->entry_count && !game_is_over(game)) {
        refuse(refusal, "mismatch", "The record stops at step %d, before the game is over.", count);
    }
    json_decref(stages);
    game_free(game);
    return !refused(refusal);
}
