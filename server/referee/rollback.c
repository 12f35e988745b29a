#include "server/referee/rollback.h"

#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/defeat.h"
#include "server/referee/hand_over.h"

Snapshot *rollback_load(const Game *game, const char *state) {
    Snapshot *earlier = snapshot_first(game->now->ruleset, game->setting, game->now->seating);
    if (!snapshot_load(earlier, state, &(Refusal){0})) {
        snapshot_free(earlier);
        return NULL;
    }
    return earlier;
}

void rollback(Draft *draft, Snapshot *earlier) {
    Snapshot *next = draft->next;
    next->ruleset->destroy(next->truth);
    next->truth = next->ruleset->copy(earlier->truth);
    next->committed = earlier->committed;
    next->dice = (DiceMark){.epoch = next->dice.epoch + 1};
    next->umpiring.forced = (ForcedDice){0};
    wire_set_int(draft->entry, "epoch", next->dice.epoch);
    clock_set_pace(next, next->clock.pace);
    hand_over_again(draft, earlier);
    defeat_again(draft, earlier);
    snapshot_free(earlier);
}
