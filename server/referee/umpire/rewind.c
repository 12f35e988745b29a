// The umpire returns the game to an earlier step. Its state is in the store, and is lent to the game first.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/rollback.h"
#include "server/referee/umpire/act.h"

#include <stdlib.h>

int game_stage_wanted(Seat viewer, const json_t *command) {
    bool rewinds = viewer == UMPIRE && lookup_is(command, "verb", "rewind");
    Refusal unheard = {0};
    return rewinds ? field_int(field_at(field_root(command, &unheard), "revision"), 0, INT32_MAX) : 0;
}

void game_lend_stage(Game *game, int revision, const char *state) {
    free(game->lent.state);
    game->lent = (LentStage){revision, state ? text_copy(state) : NULL};
}

// NULL with a refusal.
static Snapshot *earlier_snapshot(const Game *game, int revision, Refusal *refusal) {
    if (game->lent.revision != revision || game->lent.state == NULL) {
        refuse(refusal, "illegal", "Step %d is not one that this game can go back to.", revision);
        return NULL;
    }
    const Ruleset *ruleset = game->now->ruleset;
    Snapshot *earlier = rollback_load(game, game->lent.state);
    if (earlier == NULL) {
        refuse(refusal, "illegal", "The saved state of step %d is damaged. Pick another.", revision);
    } else if (ruleset->desk != NULL && ruleset->desk->rewind != NULL &&
               !ruleset->desk->rewind(earlier->truth, snapshot_truth(game->now), refusal)) {
        snapshot_free(earlier);
        return NULL;
    }
    return earlier;
}

// The players are not told the step's number, which counts the moves that they did not see.
Step *act_rewind(Act *act) {
    Refusal *refusal = act->command.refusal;
    int revision = field_int(field_at(act->command, "revision"), 1, INT32_MAX);
    Snapshot *earlier = refused(refusal) ? NULL : earlier_snapshot(act->game, revision, refusal);
    Draft draft;
    if (!act_begin(act, &draft)) {
        snapshot_free(earlier);
        return NULL;
    }
    draft.by_the_rules = true;
    draft_mark_frames(&draft, EVERY_SEAT, draft.next->upset_seqs);
    events_tell(&draft.sink, UMPIRE,
                wire_event("act", NULL, "The game is as it stood after step %d.", revision));
    draft_announce(
        &draft, UMPIRE,
        wire_event("rewind", NULL,
                   "The umpire rewinds the game. All that was done since, in secret too, is undone, and "
                   "the dice are fresh from here."));
    rollback(&draft, earlier);
    return act_finish(act, &draft);
}

void offer_rewind(json_t *menu, const json_t *scenario, const ActsRecord *now) {
    (void)scenario;
    (void)now;
    json_t *option =
        act_option(menu, "The game", "rewind", "Rewind", "The players will remember what they have seen.");
    wire_set_flag(option, "announced", true);
    wire_input(option, "step", "revision", "Go back to just after which step?");
}
