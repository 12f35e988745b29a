#include "server/audit/truth_replay.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/audit/rerun.h"
#include "server/audit/upgrade.h"
#include "server/referee/truth.h"

#include <stdlib.h>

struct TruthReplay {
    const Record *record;
    Game *game; // as it was made: it only lends its scenario
    TruthLog log;
    int revision;
    Phrase stage;
    char *skipped; // the last step's state, unless it was drawn
};

TruthReplay *truth_replay_open(const Record *record, TruthLimits limits, Refusal *refusal) {
    TruthReplay *truth_replay = memory_zeroed(1, sizeof *truth_replay);
    const Ruleset *ruleset = ruleset_named(record->ruleset);
    truth_replay->record = record;
    truth_replay->game = record_new_game(record, refusal);
    truth_log_open(&truth_replay->log, ruleset ? ruleset->revision : 0, limits);
    return truth_replay;
}

static void draw(TruthReplay *truth_replay, int revision, const char *state, Refusal *refusal) {
    json_t *view = refused(refusal) ? NULL : game_truth(truth_replay->game, state, refusal);
    if (view != NULL) {
        truth_log_add(&truth_replay->log, revision, view, refusal);
    }
}

static bool is_a_players_command(const Record *record, int revision) {
    const json_t *entry = record_entry(record, revision - 1, &(Refusal){0}).json;
    return lookup_is(entry, "kind", "command") && !lookup_is(entry, "role", record->roles[UMPIRE]);
}

// A campaign has thousands of orders, a large state, and nothing that moves until the last order of a turn is
// in. So a run of orders is drawn once, as it ends.
void truth_replay_see(TruthReplay *truth_replay, const char *state, Refusal *refusal) {
    int revision = ++truth_replay->revision;
    Phrase stage = game_saved_stage(state);
    bool skips = stage.text[0] != '\0' && text_equal(stage.text, truth_replay->stage.text) &&
                 is_a_players_command(truth_replay->record, revision);
    if (!skips && truth_replay->skipped != NULL) {
        draw(truth_replay, revision - 1, truth_replay->skipped, refusal);
    }
    if (!skips) {
        draw(truth_replay, revision, state, refusal);
    }
    free(truth_replay->skipped);
    truth_replay->skipped = skips ? text_copy(state) : NULL;
    truth_replay->stage = stage;
}

void truth_replay_see_step(TruthReplay *truth_replay, const Step *step, Refusal *refusal) {
    char *state = fragments_join(step->state);
    truth_replay_see(truth_replay, state, refusal);
    free(state);
}

char *truth_replay_close(TruthReplay *truth_replay, const Refusal *refusal) {
    char *text = truth_log_close(&truth_replay->log, refusal);
    game_free(truth_replay->game);
    free(truth_replay->skipped);
    free(truth_replay);
    return text;
}

static void witness_state(void *truth_replay, const Game *game, const Step *step, Refusal *refusal) {
    (void)game;
    truth_replay_see_step(truth_replay, step, refusal);
    const TruthLimits *limits = &((TruthReplay *)truth_replay)->log.limits;
    if (limits->check_patience != NULL) {
        limits->check_patience(limits->context, refusal);
    }
}

char *truth_replay_of(const Record *record, TruthLimits limits, Refusal *refusal) {
    if (record_repeatable(record) == record->entry_count) {
        TruthReplay *truth_replay = truth_replay_open(record, limits, refusal);
        rerun(record, record->entry_count, witness_state, truth_replay, refusal);
        return truth_replay_close(truth_replay, refusal);
    }
    const json_t *own = json_object_get(record->json, "truth");
    return json_is_object(own) ? wire_dump(own) : upgrade_truth(record, limits, refusal);
}
