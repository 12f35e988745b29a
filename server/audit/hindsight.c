#include "server/audit/hindsight.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/audit/rerun.h"
#include "server/audit/upgrade.h"
#include "server/referee/truth.h"

#include <stdlib.h>

struct Hindsight {
    const Record *record;
    Game *game; // as it was made: it only lends its scenario
    TruthLog log;
    int revision;
    Phrase stage;
    char *skipped; // the last step's state, unless it was drawn
};

Hindsight *hindsight_open(const Record *record, TruthLimits limits, Refusal *refusal) {
    Hindsight *hindsight = memory_zeroed(1, sizeof *hindsight);
    const Ruleset *ruleset = ruleset_named(record->ruleset);
    hindsight->record = record;
    hindsight->game = record_new_game(record, refusal);
    truth_log_open(&hindsight->log, ruleset ? ruleset->revision : 0, limits);
    return hindsight;
}

static void draw(Hindsight *hindsight, int revision, const char *state, Refusal *refusal) {
    json_t *view = refused(refusal) ? NULL : game_truth(hindsight->game, state, refusal);
    if (view != NULL) {
        truth_log_add(&hindsight->log, revision, view, refusal);
    }
}

static bool is_a_players_command(const Record *record, int revision) {
    const json_t *entry = record_entry(record, revision - 1, &(Refusal){0}).json;
    return lookup_is(entry, "kind", "command") && !lookup_is(entry, "role", record->roles[UMPIRE]);
}

// A campaign has thousands of orders, a large state, and nothing that moves until the last order of a turn is
// in. So a run of orders is drawn once, as it ends.
void hindsight_see(Hindsight *hindsight, const char *state, Refusal *refusal) {
    int revision = ++hindsight->revision;
    Phrase stage = game_saved_stage(state);
    bool skips = stage.text[0] != '\0' && text_equal(stage.text, hindsight->stage.text) &&
                 is_a_players_command(hindsight->record, revision);
    if (!skips && hindsight->skipped != NULL) {
        draw(hindsight, revision - 1, hindsight->skipped, refusal);
    }
    if (!skips) {
        draw(hindsight, revision, state, refusal);
    }
    free(hindsight->skipped);
    hindsight->skipped = skips ? text_copy(state) : NULL;
    hindsight->stage = stage;
}

void hindsight_see_step(Hindsight *hindsight, const Step *step, Refusal *refusal) {
    char *state = fragments_join(step->state);
    hindsight_see(hindsight, state, refusal);
    free(state);
}

char *hindsight_close(Hindsight *hindsight, const Refusal *refusal) {
    char *text = truth_log_close(&hindsight->log, refusal);
    game_free(hindsight->game);
    free(hindsight->skipped);
    free(hindsight);
    return text;
}

static void witness_state(void *hindsight, const Game *game, const Step *step, Refusal *refusal) {
    (void)game;
    hindsight_see_step(hindsight, step, refusal);
    const TruthLimits *limits = &((Hindsight *)hindsight)->log.limits;
    if (limits->check_patience != NULL) {
        limits->check_patience(limits->context, refusal);
    }
}

char *hindsight_of(const Record *record, TruthLimits limits, Refusal *refusal) {
    if (record_repeatable(record) == record->entry_count) {
        Hindsight *hindsight = hindsight_open(record, limits, refusal);
        rerun(record, record->entry_count, witness_state, hindsight, refusal);
        return hindsight_close(hindsight, refusal);
    }
    const json_t *own = json_object_get(record->json, "truth");
    return json_is_object(own) ? wire_dump(own) : upgrade_truth(record, limits, refusal);
}
